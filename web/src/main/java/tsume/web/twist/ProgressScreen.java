package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.List;
import java.util.Optional;
import tsume.codegen.Commands;
import tsume.codegen.Inline;
import tsume.engine.Text;
import tsume.engine.store.Store;
import tsume.engine.trainer.Attempt;
import tsume.engine.trainer.AttemptsCsv;
import tsume.engine.trainer.History;
import tsume.engine.trainer.ReviewQueue;
import tsume.engine.trainer.Statistics;
import tsume.web.Host;

/** What the stored attempts say about a runner. */
@Commands(value = "twist-progress", module = "twist")
public final class ProgressScreen {
    private static final int WEAKEST_CASES = 8;

    /** A choice made {@code at} a count of attempts lapses with the next. */
    record Choice(Optional<Statistics.Kind> kind, String topic, Optional<String> at) {}

    record WeakCases(@Inline QueueView queue, List<WeakCase> weakest) {}

    record WeakCase(@Inline Diagram diagram, int mistakes, int showings) {}

    record CsvFile(String file) {}

    private final Host host;
    private final OpenPuzzle open;
    private final History history;
    private ReviewQueue queue;

    public ProgressScreen(Host host, Store store, OpenPuzzle open) {
        this.host = host;
        this.open = open;
        history = new History(store, open.tables());
        queue = new ReviewQueue(open.tables(), host::reviewDueAt, List.of());
    }

    /** Of the kind last played, unless one is chosen. */
    public ProgressView figures(Choice choice) {
        List<Attempt> attempts = history.attempts();
        boolean stands = choice.kind().isPresent()
                && (choice.at().isEmpty() || Text.digits(choice.at().get()) == attempts.size());
        return stands
                ? ProgressView.of(open, attempts, choice.kind().orElseThrow(), choice.topic(), host)
                : ProgressView.of(open, attempts, Statistics.Kind.lastPlayed(attempts), "", host);
    }

    public WeakCases queue() {
        queue = queue.updated(history.attempts());
        List<WeakCase> weakest = map(
                queue.weakest(WEAKEST_CASES),
                card -> new WeakCase(open.diagram(card.position()), card.mistakes(), card.showings()));
        return new WeakCases(QueueView.of(queue, host.now()), weakest);
    }

    public CsvFile csv() {
        return new CsvFile(AttemptsCsv.of(open.tables(), history.attempts()));
    }
}
