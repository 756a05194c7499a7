package tsume.engine.trainer;

import java.util.List;
import tsume.engine.Day;
import tsume.engine.Text;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Turn;

/** Attempts as a spreadsheet. Every field is a number, a keyword or checked notation, so none needs quotes. */
public final class AttemptsCsv {
    private static final String HEADING = "finished_at,mode,position,case,distance,waypoint,result,turns,moves,"
            + "first_move_ms,turning_ms,total_ms,mistake_position,mistake_move";

    private AttemptsCsv() {}

    public static String of(Course course, List<Attempt> attempts) {
        StringBuilder csv = new StringBuilder(HEADING + "\r\n");
        attempts.forEach(attempt -> csv.append(Text.join(",", row(course, attempt)) + "\r\n"));
        return csv.toString();
    }

    private static List<Object> row(Course course, Attempt attempt) {
        Puzzle puzzle = course.puzzle();
        Solve solve = attempt.replay(course.distances());
        return List.of(
                instant(attempt.finishedAt()),
                Text.keyword(attempt.mode()),
                puzzle.format(attempt.start()),
                puzzle.format(course.caseOf(attempt.start())),
                course.distances().of(attempt.start()),
                attempt.waypoint().map(puzzle::format).orElse(""),
                Text.keyword(solve.outcome()),
                attempt.turns().size(),
                Text.join(" ", attempt.turns()),
                (long) attempt.thinkingMillis(),
                (long) attempt.turningMillis(),
                (long) attempt.millis(),
                solve.mistake().map(made -> puzzle.format(made.position())).orElse(""),
                solve.mistake().flatMap(Mistake::played).map(Turn::toString).orElse(""));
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
