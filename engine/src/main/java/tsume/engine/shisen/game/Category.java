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
    EASY,
    NORMAL,
    HARD,
    CLASSIC,
    CLASSIC_GRAVITY;

    static Optional<Category> of(Size size, Rules rules) {
        for (Category category : values()) {
            if (category.size().equals(size) && category.rules().equals(rules)) {
                return Optional.of(category);
            }
        }
        return Optional.empty();
    }

    public Size size() {
        return switch (this) {
            case EASY -> Preset.EASY.size();
            case NORMAL -> Preset.NORMAL.size();
            case HARD -> Preset.HARD.size();
            case CLASSIC, CLASSIC_GRAVITY -> new Size(18, 8);
        };
    }

    private Rules rules() {
        return switch (this) {
            case EASY, NORMAL, HARD -> Rules.STANDARD;
            case CLASSIC -> Rules.STANDARD.with(Matching.MAHJONG);
            case CLASSIC_GRAVITY -> CLASSIC.rules().with(Slide.DOWN);
        };
    }

    public Setup game(long seed) {
        return new Setup(new Source.Seeded(size(), seed), rules(), GameMode.standard());
    }

    /** What an address says to get a fresh deal. */
    public String query() {
        return "board=" + (this == CLASSIC_GRAVITY ? "classic&gravity=1" : Text.keyword(this));
    }
}
