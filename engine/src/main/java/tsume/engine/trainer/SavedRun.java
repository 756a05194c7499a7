package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.store.Fields;
import tsume.engine.store.Format;
import tsume.engine.twist.model.Position;

/**
 * All of a run that its address does not hold.
 *
 * @param origin the {@link Plan#fingerprint} of the plan that it began with
 * @param savedAt milliseconds since 1970
 * @param dealt the latest positions, the present one last
 * @param grading the query of the grading that a review took from its card, or empty text
 */
public record SavedRun(
        int id,
        String origin,
        double savedAt,
        long seed,
        Tally tally,
        List<Position> dealt,
        String grading,
        RoundStatus status,
        boolean practice,
        Round.Saved round) {
    private static final int MOST_ROUNDS = 100_000_000;

    static Format<SavedRun> format(String name, StoredNotation notation) {
        return new Format<>(name, SavedRun::write, fields -> read(fields, notation));
    }

    /** The deal that the runner has on screen. */
    Optional<Deal> shown() {
        return status == RoundStatus.NO_POSITION || round.phase() == Round.Phase.COVERED
                ? Optional.empty()
                : Optional.of(new Deal(seed, tally.round(), dealt.get(dealt.size() - 1)));
    }

    private List<Object> write() {
        List<String> positions = new ArrayList<>();
        dealt.forEach(position -> positions.add(position.pieces()));
        return List.of(
                id,
                origin,
                savedAt,
                Long.toString(seed),
                tally.round(),
                tally.played(),
                tally.solved(),
                tally.inARow(),
                Text.join(" ", positions),
                grading,
                Text.keyword(status),
                practice ? 1 : 0,
                Text.keyword(round.phase()),
                round.start().pieces(),
                Text.join(" ", round.turns()),
                Text.join(" ", round.line()),
                round.thinkingMillis(),
                round.millis());
    }

    private static SavedRun read(Fields fields, StoredNotation notation) {
        SavedRun run = new SavedRun(
                fields.number(),
                fields.text(),
                fields.millis(),
                Rng.parseSeed(fields.text()),
                new Tally(count(fields), count(fields), count(fields), count(fields)),
                positions(fields.text(), notation),
                grading(fields.text(), notation),
                Text.choice(fields.text(), RoundStatus.values()),
                Text.number(fields.text(), 0, 1) == 1,
                new Round.Saved(
                        Text.choice(fields.text(), Round.Phase.values()),
                        notation.position(fields.text()),
                        notation.turns(fields.text()),
                        notation.turns(fields.text()),
                        fields.millis(),
                        fields.millis()));
        if ((run.dealt.isEmpty() && run.status != RoundStatus.NO_POSITION)
                || run.round.thinkingMillis() > run.round.millis()) {
            throw new IllegalArgumentException("Not a round");
        }
        return run;
    }

    private static int count(Fields fields) {
        return Text.number(fields.text(), 0, MOST_ROUNDS);
    }

    private static List<Position> positions(String text, StoredNotation notation) {
        List<Position> positions = new ArrayList<>();
        Text.words(text).forEach(pieces -> positions.add(notation.position(pieces)));
        return positions;
    }

    private static String grading(String query, StoredNotation notation) {
        return query.isEmpty() ? query : notation.grading(query, ModeRules.Judging.AS_MISSED);
    }
}
