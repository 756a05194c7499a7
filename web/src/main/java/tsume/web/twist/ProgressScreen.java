package tsume.web.twist;

import java.util.List;
import tsume.engine.Day;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.store.Store;
import tsume.engine.trainer.Attempt;
import tsume.engine.trainer.AttemptsCsv;
import tsume.engine.trainer.History;
import tsume.engine.trainer.Records;
import tsume.engine.trainer.ReviewQueue;
import tsume.engine.trainer.Scheduler;
import tsume.engine.trainer.Statistics;
import tsume.engine.trainer.Summary;
import tsume.web.Host;
import tsume.web.Json;
import tsume.web.Screen;

/** What the stored attempts say about a runner. */
public final class ProgressScreen implements Screen {
    private static final int DAYS = 30;
    private static final int WEAKEST_CASES = 8;

    private final Host host;
    private final OpenPuzzle puzzle;
    private final History history;
    private ReviewQueue queue;

    public ProgressScreen(Host host, Store store, OpenPuzzle puzzle) {
        this.puzzle = puzzle;
        this.host = host;
        history = new History(store, puzzle.course());
        queue = new ReviewQueue(puzzle.course(), ProgressScreen.scheduler(host), List.of());
    }

    @Override
    public Json handle(String command, Params params) {
        List<Attempt> attempts = history.attempts();
        return switch (command) {
            case "figures" -> figures(attempts, params);
            case "queue" -> queueWithWeakest(attempts);
            case "csv" -> new Json().put("file", AttemptsCsv.of(puzzle.course(), attempts));
            default -> throw Screen.unknown(command);
        };
    }

    static Scheduler scheduler(Host host) {
        return history -> {
            double[] instants = new double[history.size()];
            int[] ratings = new int[history.size()];
            for (int i = 0; i < instants.length; i++) {
                instants[i] = history.get(i).at();
                ratings[i] = history.get(i).rating().number();
            }
            return host.reviewDueAt(instants, ratings);
        };
    }

    static Json queue(ReviewQueue queue, double now) {
        return new Json()
                .put("size", queue.size())
                .put("due", queue.due(now).size())
                .put("earliestDue", queue.earliestDue());
    }

    private Json queueWithWeakest(List<Attempt> attempts) {
        queue = queue.updated(attempts);
        return queue(queue, host.now())
                .putEach(
                        "weakest",
                        queue.weakest(WEAKEST_CASES),
                        card -> DiagramJson.of(puzzle.diagram(card.position()))
                                .put("mistakes", card.mistakes())
                                .put("showings", card.showings()));
    }

    /** The {@code kind} last played, unless one is given. A choice made {@code at} a count of attempts lapses with the next. */
    private Json figures(List<Attempt> attempts, Params params) {
        boolean chosen = params.has("kind") && (!params.has("at") || Text.digits(params.get("at")) == attempts.size());
        Statistics.Kind kind =
                chosen ? Text.choice(params.get("kind"), Statistics.Kind.values()) : Statistics.Kind.lastPlayed(attempts);
        String topic = chosen ? params.get("topic") : "";
        Statistics progress =
                new Statistics(puzzle.distances(), attempts, kind, topic, instant -> Day.at(instant, host.zoneMinutes(instant)));
        return new Json()
                .put("kind", kind)
                .put("topic", topic)
                .put("logged", attempts.size())
                .putEach("records", new Records(puzzle.distances(), attempts, kind::includes).all(), bests -> RecordsView.of(puzzle, bests))
                .put("overall", summary(progress.overall()))
                .putEach("topics", progress.byTopic(), row -> topic(row, kind))
                .putEach(
                        "days",
                        progress.byDay(DAYS),
                        row -> summary(row.summary()).put("day", row.day()));
    }

    private Json topic(Statistics.OnTopic row, Statistics.Kind kind) {
        Json view = summary(row.summary()).put("topic", row.topic());
        return kind == Statistics.Kind.LESSON
                ? view.put("lesson", RecordsView.lessonName(puzzle, row.topic()))
                : view;
    }

    private static Json summary(Summary summary) {
        return new Json()
                .put("attempts", summary.attempts())
                .put("accuracy", summary.accuracyPercent())
                .put("millis", summary.millis())
                .put("thinkingMillis", summary.thinkingMillis());
    }
}
