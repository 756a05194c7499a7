package tsume.engine.trainer;

import java.util.List;
import tsume.engine.Day;
import tsume.engine.Text;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** Attempts as a spreadsheet. Notation holds no comma or quote, so only a grading needs quoting. */
public final class AttemptsCsv {
    private static final String HEADING = "finished_at,mode,position,case,distance,waypoint,result,turns,moves,"
            + "first_move_ms,turning_ms,total_ms,mistake_position,mistake_move,grading";

    private static final String FORMULA_STARTS = "=+-@";

    private AttemptsCsv() {}

    public static String of(PuzzleTables tables, List<Attempt> attempts) {
        StringBuilder csv = new StringBuilder(HEADING + "\r\n");
        attempts.forEach(attempt -> csv.append(Text.join(",", row(tables, attempt)) + "\r\n"));
        return csv.toString();
    }

    private static List<Object> row(PuzzleTables tables, Attempt attempt) {
        Puzzle puzzle = tables.puzzle();
        Result result = attempt.result(tables.distances());
        return List.of(
                instant(attempt.finishedAt()),
                Text.keyword(attempt.mode()),
                cell(puzzle, attempt.start()),
                cell(puzzle, tables.caseOf(attempt.start())),
                tables.distances().of(attempt.start()),
                attempt.waypoint().map(via -> cell(puzzle, via)).orElse(""),
                result.won() ? "won" : "lost",
                attempt.turns().size(),
                Text.join(" ", attempt.turns()),
                (long) attempt.thinkingMillis(),
                (long) attempt.turningMillis(),
                (long) attempt.millis(),
                result.mistake().map(made -> cell(puzzle, made.position())).orElse(""),
                result.mistake().flatMap(Mistake::played).map(Turn::toString).orElse(""),
                attempt.grade().map(grade -> '"' + grade.grading() + '"').orElse(""));
    }

    /** A piece may be called {@code -} or {@code @}. An apostrophe keeps a spreadsheet from reading a formula. */
    private static String cell(Puzzle puzzle, Position position) {
        String text = puzzle.format(position);
        return FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }

    private static String instant(double epochMillis) {
        Day day = Day.at(epochMillis, 0);
        int second = (int) ((epochMillis - day.epochDay() * Day.MILLIS) / 1000);
        return day + "T" + twoDigits(second / 3600) + ":" + twoDigits(second / 60 % 60) + ":" + twoDigits(second % 60)
                + "Z";
    }

    private static String twoDigits(int value) {
        return (value < 10 ? "0" : "") + value;
    }
}
