package tsume.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import tsume.engine.BadInput;
import tsume.engine.Day;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.game.Setup;
import tsume.web.shisen.Player;
import tsume.web.shisen.SolverScreen;
import tsume.web.shisen.SolverScreenCommands;

/** Damaged input gets a result or a refusal, never another exception. The time limit only turns a hang into a failure. */
@Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD)
class DamagedDataTest {
    private static final int TRIES = 600;
    private static final String NOW = "2026-12-25T09:00:00Z";
    private static final List<String> QUERIES = List.of(
            "board=easy&seed=7",
            "board=6x4&seed=-3&dealer=plain&practice=1",
            "board=3x2&seed=1&gravity=1",
            "daily=2026-12-25",
            "tiles=ABAB/CDCD",
            "tiles=1,0,12/12,0,1&gravity=1",
            "tiles=1,1,2,2&trap=2");

    private final Map<String, String> stored = Frozen.storage(1);

    @Test
    void aStoredEntryIsReadOrSetAsideWhole() {
        List<String> keys = List.copyOf(stored.keySet());
        assertBothOutcomes(damage -> {
            String key = damage.pick(keys);
            return new Trial(damage.spoil(stored.get(key)), line -> {
                FakeHost host = new FakeHost(NOW);
                host.storage.put(key, line);
                Player player = new Player(host);
                visitEveryPage(player);
                boolean read = player.tab.notices.isEmpty();
                assertThat(read || host.storage.containsValue(line)).isTrue();
                assertThat(outcomeOfImport(new FakeHost(NOW), player.export())).isEqualTo("merged");
                return read;
            });
        });
    }

    @Test
    void anExportIsMergedOrChangesNothing() {
        String export = Frozen.export(1);
        assertBothOutcomes(damage -> new Trial(damage.spoil(export), file -> {
            FakeHost host = new FakeHost(NOW);
            if (!outcomeOfImport(host, file).equals("merged")) {
                assertThat(host.storage).isEmpty();
                return false;
            }
            Player player = new Player(host);
            visitEveryPage(player);
            assertThat(player.tab.notices).isEmpty();
            return true;
        }));
    }

    @Test
    void aSetupIsRefusedOrComesBackFromItsQuery() {
        assertBothOutcomes(damage -> new Trial(damage.spoil(damage.pick(QUERIES)), query -> {
            Setup setup = Setup.parse(Params.parse(query), new Day(0), 0);
            assertThatCode(() -> assertThat(Setup.ofQuery(setup.query())).isEqualTo(setup))
                    .doesNotThrowAnyException();
            return true;
        }));
    }

    @Test
    void actionsAreRefusedOrComeBackFromTheirNotation() {
        assertBothOutcomes(damage -> new Trial(damage.spoil("A1-D1 hint hint:b2-AD16 shuffle undo redo"), text -> {
            List<Action> actions = Action.parseAll(text);
            assertThatCode(() ->
                            assertThat(Action.parseAll(Text.join(" ", actions))).isEqualTo(actions))
                    .doesNotThrowAnyException();
            return true;
        }));
    }

    @Test
    void aGameAddressIsRefusedOrPlaysAndSurvivesAReload() {
        assertBothOutcomes(damage -> new Trial(damage.spoil(damage.pick(QUERIES)), query -> {
            FakeHost host = new FakeHost(NOW);
            Player player = new Player(host);
            if (player.tab.reply("shisen", "open", query.split("&", -1)).has("problem")) {
                assertThat(host.storage).isEmpty();
                return false;
            }
            List.of("hint", "shuffle", "undo").forEach(player::act);
            Player reloaded = new Player(host);
            reloaded.open("");
            assertThat(reloaded.tab.notices).isEmpty();
            return true;
        }));
    }

    @Test
    void aSolverAddressIsRefusedOrAnswered() {
        Screen solver = new SolverScreenCommands(new SolverScreen(() -> 0));
        assertBothOutcomes(damage -> new Trial(
                damage.spoil("tiles=ABC/CBA/D.D&gravity=0"),
                query -> solver.handle("solve", Params.parse(query)).toString().contains("\"outcome\"")));
    }

    /** {@code accepts} may also refuse by throwing {@link BadInput}. */
    private record Trial(String input, Function<String, Boolean> accepts) {}

    private static void assertBothOutcomes(Function<Damage, Trial> trials) {
        Damage damage = new Damage(7);
        Set<Boolean> outcomes = new HashSet<>();
        for (int i = 0; i < TRIES; i++) {
            Trial trial = trials.apply(damage);
            try {
                outcomes.add(trial.accepts().apply(trial.input()));
            } catch (BadInput refusal) {
                outcomes.add(false);
            } catch (RuntimeException | AssertionError fault) {
                throw new AssertionError("On: " + trial.input(), fault);
            }
        }
        assertThat(outcomes).containsExactlyInAnyOrder(true, false);
    }

    private static void visitEveryPage(Player player) {
        player.tab.send("settings", "show");
        List.of("daily", "history", "traps").forEach(page -> player.tab.send("shisen-records", page));
        List.of("queue", "csv").forEach(page -> player.tab.send("twist-progress", page));
        player.open("");
    }

    private static String outcomeOfImport(FakeHost host, String file) {
        return host.openTab()
                .send("backup", "merge", "file=" + file)
                .get("outcome")
                .asString();
    }
}
