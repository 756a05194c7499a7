package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tsume.engine.Params;
import tsume.engine.shisen.solver.Traps;
import tsume.web.FakeHost;

/** Carries messages between the game and the coach, as the page does. */
class CoachScreenTest {
    /** The ordinary hint, A1-B1, leaves two kinds crossed. */
    private static final String SNARE = "tiles=AA../..AB/..BA";

    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Player player = new Player(host);
    private CoachScreen coach = new CoachScreen(() -> 0);

    @Test
    void aReviewMarksTheLosingMoveBesideOneThatWins() {
        player.open(SNARE);
        player.act("A1-B1");
        player.act("shuffle");
        JsonNode review = review();
        assertThat(review.get("frames")).hasSize(3);
        assertThat(review.get("frames").findValuesAsString("pair")).containsExactly("1", "2", "2");
        assertThat(review.at("/frames/1/move").isNull()).isTrue();
        assertThat(review.get("mistakes")).hasSize(1);
        assertThat(review.at("/mistakes/0/frame").asInt()).isZero();

        player.open(review.at("/mistakes/0/query").asString());
        assertThat(judge(player.act(move(review.at("/mistakes/0/better/cells"))), false)
                        .get("outlook")
                        .asString())
                .isEqualTo("winnable");
    }

    @Test
    void aReviewPrefersTheRightPairingOfTheSameKind() {
        player.open("tiles=CCAA../....AB/....BA");
        player.act("C1-D1");
        assertThat(review().at("/mistakes/0/better/kind")).isEqualTo(review().at("/frames/0/move/kind"));
    }

    @Test
    void aReviewLeavesOutWhatWasUndone() {
        player.open(SNARE + "&practice");
        player.act("A1-B1");
        player.act("undo");
        player.act("B1-C2");
        assertThat(review().get("summary").asString()).isEqualTo("faultless");
        assertThat(move(review().at("/frames/0/move/cells"))).isEqualTo("B1-C2");
    }

    @Test
    void aReviewBlamesNoMoveForALostDeal() {
        player.open("tiles=CCAB/DDBA");
        player.act("A1-B1");
        assertThat(review().get("summary").asString()).isEqualTo("never-winnable");
        assertThat(review().get("undos").isNull()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {SNARE + "&practice", "board=hard&seed=3&practice", "board=8x6&seed=3&gravity"})
    void followingSafeHintsAlwaysWins(String query) {
        JsonNode view = player.open(query);
        while (view.get("status").asString().equals("playing")) {
            view = player.act(move(judge(view, true).get("hint")));
        }
        assertThat(view.get("status").asString()).isEqualTo("won");
    }

    @Test
    void aSafeHintSurvivesAReload() {
        JsonNode hint = judge(player.open(SNARE + "&practice"), true).get("hint");
        assertThat(move(hint)).isNotEqualTo("A1-B1");
        assertThat(new Player(host).open("").get("hint")).isEqualTo(hint);
    }

    @Test
    void aLostBoardGetsNoHintAndCanBeWoundBack() {
        player.open("tiles=AA..CC/..ABDD/..BAEE&practice");
        player.act("E1-F1");
        player.act("A1-B1");
        JsonNode refused = judge(player.act("E2-F2"), true);
        assertThat(refused.at("/event/type").asString()).isEqualTo("no-way-to-win");
        assertThat(refused.at("/score/penalty").asInt()).isZero();

        JsonNode back = player.send(
                "rewind", "position=" + refused.get("position").asString(), "undos=" + review().get("undos"));
        assertThat(back.get("tilesLeft").asInt()).isEqualTo(10);

        JsonNode again =
                player.send("rewind", "position=" + back.get("position").asString(), "undos=" + review().get("undos"));
        assertThat(again.at("/event/type").asString()).isEqualTo("still-winnable");
    }

    @Test
    void anAnswerAboutAnEarlierBoardIsIgnored() {
        JsonNode earlier = player.open(SNARE + "&practice");
        player.act("B1-C2");
        JsonNode view = judge(earlier, true);
        assertThat(view.get("hint")).isEmpty();
        assertThat(view.get("outlook").isNull()).isTrue();
    }

    @Test
    void outOfTimeTheCoachSaysSoAndEndsNoTrap() {
        JsonNode view =
                player.open(ask("trap", "grade=5", "seed=1").get("query").asString());
        double[] clock = {0};
        coach = new CoachScreen(() -> clock[0] += 60_000);
        JsonNode judged = judge(view, false);
        assertThat(judged.get("outlook").asString()).isEqualTo("undecided");
        assertThat(judged.get("status").asString()).isEqualTo("playing");
    }

    @Test
    void aTrapEndsOnTheLosingMoveThoughPairsRemain() {
        JsonNode start = player.open("tiles=AA..CC/..AB../..BA..&trap=1");
        assertThat(start.get("hintsLeft").asInt() + start.get("shufflesLeft").asInt())
                .isZero();
        assertThat(judge(player.act("A1-B1"), false).get("status").asString()).isEqualTo("lost");
        assertThat(host.storage).isEmpty();
    }

    @Test
    void aClearedTrapCountsOnceAndSetsNoRecord() {
        for (int times = 0; times < 2; times++) {
            player.open(ask("trap", "grade=2", "seed=7").get("query").asString());
            Traps.generate(7, 2).solution().forEach(player::act);
        }
        assertThat(player.tab.send("shisen-records", "traps").findValuesAsString("cleared"))
                .containsExactly("0", "1", "0", "0", "0");
        assertThat(player.open("board=normal").at("/record/best").isNull()).isTrue();
    }

    private JsonNode judge(JsonNode view, boolean hint) {
        JsonNode verdict =
                ask("judge", "position=" + view.get("position").asString(), "gravity=" + view.get("gravity"));
        return player.send(
                "verdict",
                Stream.concat(items(verdict), Stream.of("hint=" + hint)).toArray(String[]::new));
    }

    private JsonNode review() {
        return ask("review", items(player.send("transcript")).toArray(String[]::new));
    }

    private JsonNode ask(String command, String... params) {
        return JsonMapper.shared()
                .readTree(coach.handle(command, new Params(List.of(params))).toString());
    }

    private static Stream<String> items(JsonNode object) {
        return object.propertyStream()
                .map(member -> member.getKey() + "=" + member.getValue().asString());
    }

    private static String move(JsonNode cells) {
        return cells.get(0).asString() + "-" + cells.get(1).asString();
    }
}
