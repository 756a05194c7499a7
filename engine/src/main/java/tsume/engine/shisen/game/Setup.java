package tsume.engine.shisen.game;

import java.util.Optional;
import tsume.engine.Day;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Legend;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.solver.Traps;

/** Which game to play. Its {@link #query} is the one text for share links, saves and records. */
public record Setup(Source source, Rules rules, GameMode mode) {
    public sealed interface Source {}

    public record Seeded(Size size, long seed) implements Source {}

    public record Daily(Day day) implements Source {}

    /** The board is as it was written, before any slide. */
    public record Written(Board board) implements Source {}

    public static Setup standard(Preset preset, long seed) {
        return new Setup(new Seeded(preset.size(), seed), Rules.STANDARD, GameMode.STANDARD);
    }

    public static Setup practiceOn(Board board) {
        return new Setup(new Written(board.under(Rules.STANDARD)), board.rules(), new GameMode(Dealer.SPREAD, true));
    }

    public static Setup trap(Board board, int grade) {
        return new Setup(new Written(board), Rules.STANDARD, GameMode.trap(grade));
    }

    /** Whether an address's parameters ask for a particular game. */
    public static boolean isNamedBy(Params params) {
        return params.has("tiles") || params.has("daily") || params.has("board") || params.has("seed");
    }

    /** Reads an address's parameters. {@code today} and {@code freshSeed} stand in where it names no date or seed. */
    public static Setup parse(Params params, Day today, long freshSeed) {
        Source source;
        Rules rules;
        if (params.has("tiles")) {
            Board board = NamedBoard.parse(params.get("tiles"), Legend.of(params), new Notes())
                    .board();
            if (params.has("trap")) {
                return trap(board.under(Rules.STANDARD), Text.number(params.get("trap"), 1, Traps.GRADES));
            }
            source = new Written(board.under(Rules.STANDARD));
            rules = Rules.ofPaths(params).with(board.rules().matching());
        } else {
            source = dealt(params, today, freshSeed);
            rules = Rules.of(params);
        }
        boolean oddSize =
                source instanceof Seeded seeded && seeded.size().preset().isEmpty();
        Dealer dealer = Text.choice(params.get("dealer", "spread"), Dealer.values());
        boolean practice = params.isOn("practice") || !rules.equals(Rules.STANDARD) || oddSize;
        return new Setup(source, rules, new GameMode(dealer, practice));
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
        if (source instanceof Written written) {
            return written.board().under(rules);
        }
        Seeded seeded = seeded();
        return mode.dealer()
                .deal(seeded.size(), rules, new Rng(seeded.seed(), 0))
                .board();
    }

    /** The preset whose record this game can set. */
    public Optional<Preset> preset() {
        return isStandard() && source instanceof Seeded seeded ? seeded.size().preset() : Optional.empty();
    }

    /** The day whose record this game can set. */
    public Optional<Day> day() {
        return isStandard() && source instanceof Daily daily ? Optional.of(daily.day()) : Optional.empty();
    }

    /** Whether this is the daily of a day that has not come. */
    public boolean isAfter(Day today) {
        return source instanceof Daily daily && daily.day().epochDay() > today.epochDay();
    }

    /** The preset game that is dealt the same board, such as the one that this practises. */
    public Optional<Setup> presetGame() {
        if (source instanceof Written || mode.dealer() != Dealer.SPREAD || !rules.equals(Rules.STANDARD)) {
            return Optional.empty();
        }
        return seeded().size().preset().map(preset -> standard(preset, seeded().seed()));
    }

    public boolean setsRecords() {
        return preset().isPresent() || day().isPresent();
    }

    public boolean keepsWins() {
        return setsRecords() || mode.suddenDeath();
    }

    /** This deal once more. A preset's record is for unseen deals, so a second go at one is practice. */
    public Setup again() {
        return preset().isPresent() ? asPractice() : this;
    }

    /** Another deal of this size under these rules or, after a daily or a written board, a normal game. */
    public Setup next(long seed) {
        return source instanceof Seeded seeded
                ? new Setup(new Seeded(seeded.size(), seed), rules, mode)
                : standard(Preset.NORMAL, seed);
    }

    public Setup asPractice() {
        return new Setup(source, rules, new GameMode(mode.dealer(), true));
    }

    public String query() {
        return sourceQuery()
                + (mode.dealer() == Dealer.SPREAD ? "" : "&dealer=" + Text.keyword(mode.dealer()))
                + (mode.suddenDeath() ? "&trap=" + mode.trapGrade() : "")
                + (mode.practice() ? "&practice=1" : "")
                + rules.query();
    }

    private boolean isStandard() {
        return rules.equals(Rules.STANDARD) && mode.equals(GameMode.STANDARD);
    }

    private Seeded seeded() {
        return source instanceof Daily daily
                ? new Seeded(Preset.NORMAL.size(), daily.day().digits())
                : (Seeded) source;
    }

    private String sourceQuery() {
        if (source instanceof Seeded seeded) {
            String board = seeded.size()
                    .preset()
                    .map(Text::keyword)
                    .orElse(seeded.size().toString());
            return "board=" + board + "&seed=" + seeded.seed();
        }
        return source instanceof Daily daily
                ? "daily=" + daily.day()
                : ((Written) source).board().tilesQuery();
    }

    private static Source dealt(Params params, Day today, long freshSeed) {
        if (params.has("daily")) {
            String date = params.get("daily");
            return new Daily(date.isEmpty() || date.equals("today") ? today : Day.parse(date));
        }
        long seed = params.has("seed") ? Rng.parseSeed(params.get("seed")) : freshSeed;
        return new Seeded(Size.parse(params.get("board", "normal")), seed);
    }
}
