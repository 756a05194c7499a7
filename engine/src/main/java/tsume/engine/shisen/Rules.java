package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Text;

/**
 * When two tiles may leave, and what the others then do. A {@link Board} carries its rules.
 *
 * @param bends the most that a path may have
 */
public record Rules(int bends, Border border, Slide slide, Matching matching) {
    public static final int MOST_BENDS = 3;
    public static final Rules STANDARD = new Rules(2, Border.OPEN, Slide.NONE, Matching.EXACT);

    public Rules {
        if (bends < 1 || bends > MOST_BENDS) {
            throw new BadInput(Problem.BAD_NUMBER, bends, 1, MOST_BENDS);
        }
    }

    /** Reads {@code bends}, {@code border} and {@code slide} or {@code gravity}. Only equal faces match. */
    public static Rules ofPaths(Params params) {
        Slide slide = Text.choice(params.get("slide", params.isOn("gravity") ? "down" : "none"), Slide.values());
        if (params.isOn("gravity") && slide != Slide.DOWN) {
            throw new BadInput(Problem.TWO_SLIDES, Text.keyword(slide));
        }
        return new Rules(
                Text.number(params.get("bends", "2"), 1, MOST_BENDS),
                Text.choice(params.get("border", "open"), Border.values()),
                slide,
                Matching.EXACT);
    }

    /** Also reads {@code same}, for a board whose faces go by their numbers. */
    public static Rules of(Params params) {
        List<List<Integer>> groups = new ArrayList<>();
        for (List<String> names : Legend.of(params).same()) {
            List<Integer> faces = new ArrayList<>();
            names.forEach(name -> faces.add(Text.number(name, 1, Board.MAX_KIND)));
            groups.add(faces);
        }
        return ofPaths(params).with(new Matching(groups));
    }

    public Rules withBends(int most) {
        return new Rules(most, border, slide, matching);
    }

    public Rules with(Border other) {
        return new Rules(bends, other, slide, matching);
    }

    public Rules with(Slide other) {
        return new Rules(bends, border, other, matching);
    }

    public Rules with(Matching other) {
        return new Rules(bends, border, slide, other);
    }

    public boolean slides() {
        return slide != Slide.NONE;
    }

    /** Whether paths have at most two bends and may use the border. */
    public boolean hasStandardPaths() {
        return bends == STANDARD.bends && border == STANDARD.border;
    }

    /** What {@link #of} reads, as {@code &bends=1&slide=left}. The standard rules are left unsaid. */
    public String query() {
        StringBuilder query = new StringBuilder();
        query.append(bends == STANDARD.bends ? "" : "&bends=" + bends);
        query.append(border == STANDARD.border ? "" : "&border=" + Text.keyword(border));
        // Stored games and records are filed under this spelling of gravity.
        query.append(slide == Slide.DOWN ? "&gravity=1" : slides() ? "&slide=" + Text.keyword(slide) : "");
        matching.groups().forEach(group -> query.append("&same=").append(Text.join(",", group)));
        return query.toString();
    }
}
