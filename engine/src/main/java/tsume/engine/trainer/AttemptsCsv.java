package tsume.engine.trainer;

import java.util.List;
import tsume.engine.Day;
import tsume.engine.Text;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Turn;

/**
 * Attempts as a spreadsheet. Every field is a number, or checked notation that starts with a letter, so none is a
 * formula or holds a quote. The CSV library's writer needs {@code FilterWriter}, which TeaVM lacks.
 */
public final class AttemptsCsv {
    private static final String HEADING = "finished_at,mode,position,case,distance,waypoint,result,turns,moves,"
            + "first_move_ms,turning_ms,total_ms,mistake_position,mistake_move,grading";

    private AttemptsCsv() {}

    public static String of(Course course, List<Attempt> attempts) {
        StringBuilder csv = new StringBuilder(HEADING + "\r\n");
        attempts.forEach(attempt -> csv.append(Text.join(",", row(course, attempt)) + "\r\n"));
        return csv.toString();
    }

    private static List<Object> row(Course course, Attempt attempt) {
        Puzzle puzzle = course.puzzle();
        Result result = attempt.result(course.distances());
        return List.of(
                instant(attempt.finishedAt()),
                Text.keyword(attempt.mode()),
                puzzle.format(attempt.start()),
                puzzle.format(course.caseOf(attempt.start())),
                course.distances().of(attempt.start()),
                attempt.waypoint().map(puzzle::format).orElse(""),
                result.won() ? "won" : "lost",
                attempt.turns().size(),
                Text.join(" ", attempt.turns()),
                (long) attempt.thinkingMillis(),
                (long) attempt.turningMillis(),
                (long) attempt.millis(),
                result.mistake().map(made -> puzzle.format(made.position())).orElse(""),
                result.mistake().flatMap(Mistake::played).map(Turn::toString).orElse(""),
                attempt.grade().map(grade -> '"' + grade.grading() + '"').orElse(""));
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
