package tsume.engine.shisen.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.GameId;
import tsume.engine.shisen.game.LineOfPlay;
import tsume.engine.store.Fields;
import tsume.engine.store.Format;
import tsume.engine.store.Store;

/**
 * What one game shows of a player's eye. It is a few sums, so it can be kept long after the game's moves are dropped.
 *
 * @param startedAt milliseconds since 1970
 * @param millis the time of all the pairs that were counted
 * @param finds one for each {@link LinkType}
 */
public record SpeedSample(double startedAt, int millis, List<Finds> finds) {
    /**
     * Sums over the pairs of one type that the player took. All but the count are in hundredths.
     *
     * @param logTime of the logarithm of each pair's milliseconds
     * @param usualLogTime of the mean of that over the pairs just before and after it
     * @param beside for each type, of its share of the pairs that were open at that moment
     */
    public record Finds(int count, int logTime, int usualLogTime, List<Integer> beside) {}

    public static final Format<SpeedSample> FORMAT =
            new Format<>("shisen-speed", SpeedSample::write, SpeedSample::read);

    static final double HUNDREDTHS = 100;

    private static final int FEWEST_PAIRS = 10;
    private static final int NEIGHBOURS_EACH_SIDE = 3;
    /** A quicker pair was seen beforehand, and its logarithm would only add noise. */
    private static final int QUICKEST_MILLIS = 300;
    /** After this long the player has probably looked away. */
    private static final int SLOWEST_MILLIS = 120_000;

    /** Stores the sample of a game that has ended. A trap's time goes on thinking, so it has none. */
    public static void file(GameId id, Game game, Store store) {
        if (!id.setup().mode().suddenDeath()) {
            String key = (long) id.startedAt() + "-"
                    + Integer.toHexString(id.setup().query().hashCode());
            of(game.line(), id.startedAt()).ifPresent(sample -> store.put(FORMAT, key, sample));
        }
    }

    /** Empty if too few pairs were timed and found without a hint. */
    public static Optional<SpeedSample> of(LineOfPlay line, double startedAt) {
        List<TimedPair> pairs = TimedPair.allOf(line);
        pairs.removeIf(pair -> pair.hinted() || pair.millis() > SLOWEST_MILLIS);
        if (pairs.size() < FEWEST_PAIRS) {
            return Optional.empty();
        }
        int millis = 0;
        Sums[] sums = new Sums[LinkType.COUNT];
        for (int type = 0; type < sums.length; type++) {
            sums[type] = new Sums();
        }
        for (int i = 0; i < pairs.size(); i++) {
            TimedPair pair = pairs.get(i);
            List<OpenPair> open = OpenPair.allOn(line.boards().get(pair.step()));
            for (OpenPair candidate : open) {
                if (candidate.is((Move) line.steps().get(pair.step()))) {
                    sums[candidate.type().index()].add(logTime(pair), usualLogTime(pairs, i), open);
                }
            }
            millis += pair.millis();
        }
        List<Finds> finds = new ArrayList<>();
        for (Sums ofType : sums) {
            finds.add(ofType.rounded());
        }
        return Optional.of(new SpeedSample(startedAt, millis, finds));
    }

    private static double logTime(TimedPair pair) {
        return Math.log(Math.max(QUICKEST_MILLIS, pair.millis()));
    }

    private static double usualLogTime(List<TimedPair> pairs, int index) {
        // As many on each side, or a game that speeds up would make its first pairs look slow.
        int reach = Math.min(NEIGHBOURS_EACH_SIDE, Math.min(index, pairs.size() - 1 - index));
        double sum = 0;
        for (int away = 1; away <= reach; away++) {
            sum += logTime(pairs.get(index - away)) + logTime(pairs.get(index + away));
        }
        return reach == 0 ? logTime(pairs.get(index)) : sum / (2 * reach);
    }

    private List<Object> write() {
        List<Object> fields = new ArrayList<>(List.of(startedAt, millis));
        for (Finds ofType : finds) {
            fields.addAll(List.of(ofType.count, ofType.logTime, ofType.usualLogTime));
            fields.addAll(ofType.beside);
        }
        return fields;
    }

    private static SpeedSample read(Fields fields) {
        SpeedSample sample = new SpeedSample(fields.millis(), fields.number(), new ArrayList<>());
        while (sample.finds.size() < LinkType.COUNT) {
            Finds ofType = new Finds(fields.number(), fields.number(), fields.number(), new ArrayList<>());
            while (ofType.beside.size() < LinkType.COUNT) {
                ofType.beside.add(fields.number());
            }
            if (Math.max(ofType.logTime, ofType.usualLogTime)
                    > ofType.count * Math.ceil(HUNDREDTHS * Math.log(SLOWEST_MILLIS))) {
                throw new IllegalArgumentException("Longer than any pair that is counted");
            }
            sample.finds.add(ofType);
        }
        return sample;
    }

    private static final class Sums {
        private final double[] beside = new double[LinkType.COUNT];
        private int count;
        private double logTime;
        private double usualLogTime;

        void add(double time, double usualTime, List<OpenPair> open) {
            count++;
            logTime += time;
            usualLogTime += usualTime;
            for (OpenPair pair : open) {
                beside[pair.type().index()] += 1.0 / open.size();
            }
        }

        Finds rounded() {
            List<Integer> shares = new ArrayList<>();
            for (double share : beside) {
                shares.add(hundredths(share));
            }
            return new Finds(count, hundredths(logTime), hundredths(usualLogTime), shares);
        }

        private static int hundredths(double value) {
            return (int) (HUNDREDTHS * value + 0.5);
        }
    }
}
