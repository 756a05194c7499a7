package tsume.api;

import static tsume.api.BadInputException.checking;

import tsume.engine.shisen.Matching;

/** Which paths join two Shisen-Sho tiles, and how the others then slide. A {@link Legend} says which faces match. */
public final class Rules {
    /** Two bends, an open border and no slide. */
    public static final Rules STANDARD = new Rules(tsume.engine.shisen.Rules.STANDARD);

    private final tsume.engine.shisen.Rules rules;

    Rules(tsume.engine.shisen.Rules rules) {
        this.rules = rules.with(Matching.EXACT);
    }

    /** The most bends that a path may have. */
    public int bends() {
        return rules.bends();
    }

    /** Whether paths may go round the board. */
    public Border border() {
        return Border.valueOf(rules.border().name());
    }

    /** Which way tiles slide. */
    public Slide slide() {
        return Slide.valueOf(rules.slide().name());
    }

    /**
     * These rules with another limit of bends.
     *
     * @throws BadInputException unless it is 1, 2 or 3
     */
    public Rules withBends(int bends) {
        return new Rules(checking(() -> rules.withBends(bends)));
    }

    /** These rules with another border. */
    public Rules with(Border border) {
        return new Rules(rules.with(tsume.engine.shisen.Border.valueOf(border.name())));
    }

    /** These rules with another slide. */
    public Rules with(Slide slide) {
        return new Rules(rules.with(tsume.engine.shisen.Slide.valueOf(slide.name())));
    }

    tsume.engine.shisen.Rules inEngine() {
        return rules;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rules those && rules.equals(those.rules);
    }

    @Override
    public int hashCode() {
        return rules.hashCode();
    }

    @Override
    public String toString() {
        return "bends " + bends() + ", border " + border() + ", slide " + slide();
    }
}
