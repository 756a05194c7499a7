package tsume.cli.shisen;

import java.util.List;
import tsume.cli.common.Output;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Rules;

/** Boards and rules in JSON, as a level file's reader takes them back. */
final class BoardFields {
    private BoardFields() {}

    /** Adds {@code rows}, in which a wall is 0, {@code walls} and the rules. */
    static Output.Fields withBoard(Output.Fields fields, Board board) {
        int[][] rows = board.rows();
        board.walls().forEach(wall -> rows[wall.row() - 1][wall.column() - 1] = 0);
        return withRules(fields.with("rows", rows).with("walls", walls(board)), board.rules());
    }

    static Output.Fields withRules(Output.Fields fields, Rules rules) {
        return fields.with("bends", rules.bends())
                .with("border", Text.keyword(rules.border()))
                .with("slide", Text.keyword(rules.slide()))
                .with("same", rules.matching().groups());
    }

    static List<String> walls(Board board) {
        return board.walls().stream().map(Cell::toString).toList();
    }
}
