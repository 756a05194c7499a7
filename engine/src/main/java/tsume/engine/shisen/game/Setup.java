package tsume.engine.shisen.game;

import java.util.List;
import java.util.Optional;
import tsume.engine.Day;
import tsume.engine.Params;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Matching;
import tsume.engine.shisen.Rules;

/** Which game to play. Its {@link #query} is the one text for share links, saves and records. */
public record Setup(Source source, Rules rules, GameMode mode) {
    private static final List<String> NAMING = List.of(
            "tiles", "daily", "board", "layout", "seed", "kinds", "bends", "border", "slide", "gravity", "same");

    public static Setup practiceOn(Board board) {
        return practiceOn(board, FaceNames.NONE);
    }

    public static Setup practiceOn(Board board, FaceNames names) {
        return new Setup(new Source.Written(board, names), board.rules(), GameMode.practice());
    }

    public static Setup trap(Board board, int grade) {
        return new Setup(new Source.Written(board, FaceNames.NONE), Rules.STANDARD, new GameMode.Trap(grade));
    }

    public static Setup level(Board board, GameMode.Level level) {
        return new Setup(new Source.Written(board, FaceNames.NONE), board.rules(), level);
    }

    /** Whether an address's parameters ask for a particular game. */
    public static boolean isNamedBy(Params params) {
        for (String name : NAMING) {
            if (params.has(name)) {
                return true;
            }
        }
        return false;
    }

    /** Reads an address's parameters. {@code today} and {@code freshSeed} stand in where it names no date or seed. */
    public static Setup parse(Params params, Day today, long freshSeed) {
        return SetupReader.read(params, today, freshSeed);
    }

    /** Reads back what {@link #query} wrote, and nothing else. */
    public static Setup ofQuery(String query) {
        Setup setup = parse(Params.parse(query), new Day(0), 0);
        if (!setup.query().equals(query)) {
            throw new IllegalArgumentException("Not a whole setup: " + query);
        }
        return setup;
    }

    public Board deal() {
        return source.deal(mode.dealer(), rules);
    }

    public FaceNames names() {
        return source instanceof Source.Written written ? written.names() : FaceNames.NONE;
    }

    /** The category whose record this game can set. */
    public Optional<Category> category() {
        return mode.equals(GameMode.standard()) && source instanceof Source.Seeded seeded
                ? Category.of(seeded.size(), rules)
                : Optional.empty();
    }

    /** The day whose record this game can set. */
    public Optional<Day> day() {
        return mode.equals(GameMode.standard()) && rules.equals(Rules.STANDARD) && source instanceof Source.Daily daily
                ? Optional.of(daily.day())
                : Optional.empty();
    }

    public Optional<GameMode.Level> level() {
        return mode instanceof GameMode.Level level ? Optional.of(level) : Optional.empty();
    }

    /** Whether this is the daily of a day that has not come. */
    public boolean isAfter(Day today) {
        return source instanceof Source.Daily daily && daily.day().epochDay() > today.epochDay();
    }

    /** The game of a category that is dealt the same board, such as the one that this practises. */
    public Optional<Setup> categoryGame() {
        Source dealt = source instanceof Source.Daily daily ? daily.seeded() : source;
        return mode.dealer() == Dealer.SPREAD && dealt instanceof Source.Seeded seeded
                ? Category.of(seeded.size(), rules).map(category -> category.game(seeded.seed()))
                : Optional.empty();
    }

    public boolean setsRecords() {
        return category().isPresent() || day().isPresent();
    }

    public boolean keepsWins() {
        return setsRecords() || mode.suddenDeath();
    }

    /** This deal once more. A category's record is for unseen deals, so a second go at one is practice. */
    public Setup again() {
        return category().isPresent() ? asPractice() : this;
    }

    /** Another deal of this shape under these rules or, after a daily or a written board, a normal game. */
    public Setup next(long seed) {
        if (source instanceof Source.Shaped shaped) {
            return new Setup(new Source.Shaped(shaped.layout(), shaped.kinds(), seed), rules, mode);
        }
        return source instanceof Source.Seeded seeded
                ? new Setup(new Source.Seeded(seeded.size(), seed), rules, mode)
                : Category.NORMAL.game(seed);
    }

    public Setup asPractice() {
        return new Setup(source, rules, new GameMode.Practice(mode.dealer()));
    }

    /** The game that this practises, or else itself. */
    Setup inEarnest() {
        return mode instanceof GameMode.Practice
                ? new Setup(source, rules, new GameMode.Standard(mode.dealer()))
                : this;
    }

    public String query() {
        if (source instanceof Source.Seeded seeded
                && seeded.size().equals(Category.CLASSIC.size())
                && rules.matching().equals(Matching.MAHJONG)) {
            return Category.CLASSIC.query() + "&seed=" + seeded.seed() + mode.query()
                    + rules.with(Matching.EXACT).query();
        }
        return source.query() + mode.query() + rules.query();
    }
}
