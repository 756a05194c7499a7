package tsume.engine.twist;

import java.util.List;

/**
 * The guide whose measure is the turns left in the present stage.
 *
 * @param index the stage's place in its method, from 0
 * @param alone whether the end of this stage is the end
 */
public record StageGuide(Method method, int index, Stage stage, boolean alone, Position position) implements Guide {
    /** Passes over the stages that are already done. */
    static StageGuide entering(Method method, int index, Target reached, Position position) {
        return new StageGuide(method, index, method.choose(index, reached, position), false, position).onwards();
    }

    @Override
    public List<Turn> turns() {
        return stage.distances().turns();
    }

    @Override
    public int left() {
        return stage.distanceOf(position);
    }

    @Override
    public int leftVia(Turn turn) {
        return 1 + stage.distanceOf(position.after(turn));
    }

    @Override
    public StageGuide after(Turn turn) {
        return new StageGuide(method, index, stage, alone, position.after(turn)).onwards();
    }

    private StageGuide onwards() {
        boolean stays = alone || left() > 0 || index == method.stages().size() - 1;
        return stays ? this : entering(method, index + 1, stage.target(), position);
    }
}
