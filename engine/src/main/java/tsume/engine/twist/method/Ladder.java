package tsume.engine.twist.method;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.model.Position;

/** Shortcuts in teaching order: each is the one that gains most for a player who knows those before it. */
public final class Ladder {
    /** Below this, a gain is only rounding. */
    public static final double LEAST_GAIN = 1e-9;

    /** {@code mean} is the mean turns of a player who has come this far. */
    public record Rung(Position position, double mean) {}

    private Ladder() {}

    /** It ends early once the player is optimal. */
    public static List<Rung> of(PlayerModel player, int most) {
        PlayerModel.Leg[] legs = player.legsByRule();
        PlayerModel.Leg[] shortest = new PlayerModel.Leg[legs.length];
        for (int index = 0; index < legs.length; index++) {
            shortest[index] = player.shortest(index);
        }
        PlayerModel.Price price = player.price(legs);
        List<Rung> rungs = new ArrayList<>();
        while (rungs.size() < most) {
            int best = 0;
            double greatest = 0;
            for (int index = 1; index < legs.length; index++) {
                double gain = price.gain(index, shortest[index]);
                if (gain > greatest + LEAST_GAIN) {
                    best = index;
                    greatest = gain;
                }
            }
            if (best == 0) {
                break;
            }
            legs[best] = shortest[best];
            price = player.price(legs);
            rungs.add(new Rung(player.drawn(best), price.mean()));
        }
        return rungs;
    }
}
