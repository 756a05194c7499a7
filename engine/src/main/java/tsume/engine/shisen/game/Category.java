package tsume.engine.shisen.game;

import java.util.Optional;
import tsume.engine.Text;
import tsume.engine.shisen.Matching;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;

/** The games that keep a best time: the presets, and the classic game with a whole mahjong set. */
public enum Category {
    EASY(Preset.EASY.size(), Rules.STANDARD),
    NORMAL(Preset.NORMAL.size(), Rules.STANDARD),
    HARD(Preset.HARD.size(), Rules.STANDARD),
    CLASSIC(new Size(18, 8), Rules.STANDARD.with(Matching.MAHJONG)),
    CLASSIC_GRAVITY(CLASSIC.size, CLASSIC.rules.with(Slide.DOWN));

    private final Size size;
    private final Rules rules;

    Category(Size size, Rules rules) {
        this.size = size;
        this.rules = rules;
    }

    static Optional<Category> of(Size size, Rules rules) {
        for (Category category : values()) {
            if (category.size.equals(size) && category.rules.equals(rules)) {
                return Optional.of(category);
            }
        }
        return Optional.empty();
    }

    public Size size() {
        return size;
    }

    public Setup game(long seed) {
        return new Setup(new Source.Seeded(size, seed), rules, GameMode.STANDARD);
    }

    /** What an address says to get a fresh deal. */
    public String query() {
        return "board=" + (this == CLASSIC_GRAVITY ? "classic&gravity=1" : Text.keyword(this));
    }
}
