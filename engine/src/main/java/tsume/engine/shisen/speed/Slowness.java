package tsume.engine.shisen.speed;

import java.util.Arrays;

/**
 * Estimates, from the sums of many games, how much longer each type of link takes a player than their average link.
 *
 * <p>The plain mean time before pairs of a type would mislead, and so would finds per second of exposure: every pair
 * takes longer on a full board, where most links run through the border. So like is compared with like, in two ways.
 * The pairs of one position are exposed for the same time, so which of them was taken gives the ratios of their rates
 * of being found. And a pair's time is held against that of its neighbours in the same game.
 */
final class Slowness {
    /** A tenth of a find in every direction keeps the rates finite where a type was never taken. */
    private static final double PRIOR_FINDS = 0.1;

    private static final int ROUNDS = 60;

    private final double[] count = new double[LinkType.COUNT];
    private final double[] logDelay = new double[LinkType.COUNT];
    /** By the type that was taken, and then the type that was open. */
    private final double[][] beside = new double[LinkType.COUNT][LinkType.COUNT];

    Slowness() {
        for (double[] row : beside) {
            Arrays.fill(row, PRIOR_FINDS);
        }
    }

    /** A weight of -1 takes a game out again. */
    void add(SpeedSample game, int weight) {
        for (int taken = 0; taken < LinkType.COUNT; taken++) {
            SpeedSample.Finds finds = game.finds().get(taken);
            count[taken] += weight * finds.count();
            logDelay[taken] += weight * (finds.logTime() - finds.usualLogTime()) / SpeedSample.HUNDREDTHS;
            for (int open = 0; open < LinkType.COUNT; open++) {
                beside[taken][open] += weight * finds.beside().get(open) / SpeedSample.HUNDREDTHS;
            }
        }
    }

    int finds(int type) {
        return (int) count[type];
    }

    /** How many pairs of a type someone would have taken who saw all types equally well. */
    double chances(int type) {
        double chances = 0;
        for (double[] row : beside) {
            chances += row[type];
        }
        return chances;
    }

    /** The logarithm of each type's slowness. Their mean is 0, with each type weighted by its chances. */
    double[] logs() {
        double[] logs = rates();
        double sum = 0;
        double weights = 0;
        for (int type = 0; type < logs.length; type++) {
            logs[type] = logDelay[type] / Math.max(1, count[type]) - Math.log(logs[type]);
            sum += chances(type) * logs[type];
            weights += chances(type);
        }
        for (int type = 0; type < logs.length; type++) {
            logs[type] -= sum / weights;
        }
        return logs;
    }

    /**
     * If open pairs race to be found, each at its type's rate, then {@code beside[a][b] / beside[b][a]} tends to the
     * ratio of the two rates, as in the Mantel-Haenszel estimate. This finds the rates that balance all those at once.
     */
    private double[] rates() {
        double[] rates = new double[LinkType.COUNT];
        Arrays.fill(rates, 1);
        for (int round = 0; round < ROUNDS; round++) {
            for (int type = 0; type < rates.length; type++) {
                double won = 0;
                double lost = 0;
                for (int other = 0; other < rates.length; other++) {
                    if (other != type) {
                        won += beside[type][other] * rates[other];
                        lost += beside[other][type];
                    }
                }
                rates[type] = won / lost;
            }
        }
        return rates;
    }
}
