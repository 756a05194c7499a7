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
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;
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

        player.send("light", "on=1");
        player.open(review.at("/mistakes/0/query").asString());
        assertThat(outlook(answer(player.act(move(review.at("/mistakes/0/better/cells"))))))
                .isEqualTo("winnable");
    }

    @Test
    void tryingAMistakeAgainAlwaysStartsFromItWithTheWinningPairShown() {
        JsonNode start = player.open(SNARE);
        for (int tries = 0; tries < 3; tries++) {
            player.act("A1-B1");
            JsonNode mistake = review().at("/mistakes/0");
            JsonNode tried = player.open(mistake.get("query").asString());
            assertThat(tried.get("kinds")).isEqualTo(start.get("kinds"));
            assertThat(tried.get("hint")).isEqualTo(mistake.at("/better/cells"));
        }
    }

    @Test
    void aReviewPrefersTheRightPairingOfTheSameKind() {
        player.open("tiles=CCAA../....AB/....BA");
        player.act("C1-D1");
        assertThat(review().at("/mistakes/0/better/kind")).isEqualTo(review().at("/frames/0/move/kind"));
    }

    @Test
    void aWonGamesReviewHasEachPairsTimeAndOpensItsStalls() {
        player.open("tiles=AABBCCDEDE");
        for (String step : List.of("1000 A1-B1", "9000 C1-D1", "2000 E1-F1", "500 hint", "500 G1-I1", "900 H1-J1")) {
            host.pass(Integer.parseInt(Text.words(step).get(0)));
            player.act(Text.words(step).get(1));
        }
        JsonNode times = review().get("times");
        assertThat(times.findValuesAsString("millis")).containsExactly("1000", "9000", "2000", "1000", "900");
        assertThat(times.findValuesAsString("hinted")).containsExactly("false", "false", "false", "true", "false");
        assertThat(times.findValues("open")).extracting(JsonNode::size).containsExactly(0, 4, 0, 0, 0);
        assertThat(times.at("/1/open").findValuesAsString("type"))
                .containsExactly("straight", "straight", "border", "border");
    }

    /** Seeded games under each rule are played badly until one is lost, and the coach must then find the way back. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "bends=1", "bends=3&border=closed", "border=closed", "border=closed&same=1,2", "slide=down", "slide=up",
                "slide=left", "slide=right", "slide=rows-in", "slide=rows-out", "slide=columns-in", "slide=columns-out"
            })
    void theCoachJudgesReviewsAndRewindsUnderEveryRule(String rules) {
        for (int seed = 0; seed < 300; seed++) {
            player.open("layout=6o/2o2x2o/6o/2ox.2o&kinds=5&practice=1&seed=" + seed + "&" + rules);
            Board board = Board.ofQuery(player.send("transcript").get("start").asString());
            for (int played = 0; !board.moves().isEmpty(); played++) {
                Move move = new Rng(seed, played).pick(board.moves());
                Board before = board;
                board = board.after(move);
                player.act(move);
                if (outlook(ask("judge", "position=" + board.query())).equals("lost")) {
                    JsonNode mistake = review().at("/mistakes/0");
                    assertThat(mistake.get("frame").asInt()).isEqualTo(played);
                    assertThat(rewind().get("tilesLeft").asInt())
                            .isEqualTo(before.tiles().size());
                    player.open(mistake.get("query").asString());
                    assertThat(Board.ofQuery(
                                    player.send("transcript").get("start").asString()))
                            .isEqualTo(before);
                    Board better = before.after(Move.parse(move(mistake.at("/better/cells"))));
                    assertThat(outlook(ask("judge", "position=" + better.query())))
                            .isEqualTo("winnable");
                    return;
                }
            }
        }
        throw new AssertionError("No game was lost");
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
    }

    @ParameterizedTest
    @ValueSource(strings = {SNARE + "&practice", "board=hard&seed=3&practice", "board=8x6&seed=3&gravity"})
    void followingSafeHintsAlwaysWins(String query) {
        JsonNode view = player.open(query);
        while (view.get("status").asString().equals("playing")) {
            view = player.act(move(hint().get("hint")));
        }
        assertThat(view.get("status").asString()).isEqualTo("won");
    }

    @Test
    void aSafeHintSurvivesAReload() {
        player.open(SNARE + "&practice");
        JsonNode hint = hint().get("hint");
        assertThat(move(hint)).isNotEqualTo("A1-B1");
        assertThat(new Player(host).open("").get("hint")).isEqualTo(hint);
    }

    @Test
    void aLostBoardGetsNoHintAndCanBeWoundBack() {
        player.open("tiles=AA..CC/..ABDD/..BAEE&practice");
        player.act("E1-F1");
        player.act("A1-B1");
        player.act("E2-F2");
        JsonNode refused = hint();
        assertThat(event(refused)).isEqualTo("no-way-to-win");
        assertThat(refused.at("/score/hints").asInt()).isZero();
        assertThat(rewind().get("tilesLeft").asInt()).isEqualTo(10);
        assertThat(event(rewind())).isEqualTo("still-winnable");
    }

    @Test
    void aDealThatWasNeverWinnableHasNoWayBack() {
        player.open("tiles=CCAB/DDBA&practice");
        player.act("A1-B1");
        assertThat(event(rewind())).isEqualTo("no-way-to-win");
    }

    @Test
    void aPausedGameWindsBackAndStaysPaused() {
        player.open(SNARE + "&practice");
        player.act("A1-B1");
        player.send("pause");
        JsonNode back = rewind();
        assertThat(back.get("tilesLeft").asInt()).isEqualTo(6);
        assertThat(back.get("status").asString()).isEqualTo("paused");
    }

    @Test
    void anAnswerAboutAnEarlierBoardIsIgnored() {
        player.open(SNARE + "&practice");
        JsonNode earlier = player.send("hint");
        player.act("B1-C2");
        JsonNode view = answer(earlier);
        assertThat(view.get("hint")).isEmpty();
        assertThat(view.get("outlook").isNull()).isTrue();
    }

    @Test
    void theCoachIsAskedOnlyForWhatThePlayerWillSee() {
        assertThat(player.open(SNARE + "&practice").get("question").isNull()).isTrue();
        JsonNode lit = answer(player.send("light", "on=1"));
        assertThat(lit.get("question").isNull()).isTrue();
        assertThat(player.send("hint").get("hint")).hasSize(2);
        assertThat(player.open(SNARE).get("question").isNull()).isTrue();
    }

    @Test
    void outOfTimeTheCoachSaysSoAndEndsNoTrap() {
        JsonNode view = player.open(hardTrap());
        runOutOfTime();
        JsonNode judged = answer(view);
        assertThat(outlook(judged)).isEqualTo("undecided");
        assertThat(judged.get("status").asString()).isEqualTo("playing");
    }

    @Test
    void outOfTimeNeitherAHintNorTheWayBackNorTheReviewCallsTheBoardLost() {
        player.open(hardTrap().replace("trap=5", "practice=1"));
        player.act(Traps.generate(1, 5).solution().get(0));
        runOutOfTime();
        JsonNode hinted = hint();
        assertThat(outlook(hinted)).isEqualTo("undecided");
        assertThat(hinted.get("hint")).hasSize(2);
        assertThat(event(rewind())).isEqualTo("coach-out-of-time");
        assertThat(review().get("summary").asString()).isEqualTo("undecided");
    }

    @Test
    void aCoachThatDidNotRunGivesNoVerdictAndCanBeAskedAgain() {
        player.open(SNARE + "&practice");
        player.act("B1-C2");
        assertThat(event(fail(player.send("rewind")))).isEqualTo("coach-failed");
        JsonNode hinted = fail(player.send("hint"));
        assertThat(outlook(hinted)).isEqualTo("failed");
        assertThat(hinted.get("hint")).hasSize(2);

        player.open("tiles=AA..CC/..AB../..BA..&trap=1");
        JsonNode unjudged = fail(player.act("A1-B1"));
        assertThat(outlook(unjudged)).isEqualTo("failed");
        assertThat(unjudged.get("status").asString()).isEqualTo("playing");
        assertThat(answer(player.send("retry")).get("status").asString()).isEqualTo("lost");
    }

    @Test
    void aTrapEndsOnTheLosingMoveThoughPairsRemain() {
        JsonNode start = player.open("tiles=AA..CC/..AB../..BA..&trap=1");
        assertThat(start.get("hintsLeft").asInt() + start.get("shufflesLeft").asInt())
                .isZero();
        assertThat(answer(player.act("A1-B1")).get("status").asString()).isEqualTo("lost");
        assertThat(new Player(host)
                        .open(start.get("query").asString())
                        .get("status")
                        .asString())
                .isEqualTo("lost");
    }

    @Test
    void aClearedTrapCountsOnceAndSetsNoRecord() {
        for (int times = 0; times < 2; times++) {
            player.open(ask("trap", "grade=2", "seed=7").get("query").asString());
            player.send("restart");
            Traps.generate(7, 2).solution().forEach(player::act);
        }
        assertThat(player.tab.send("shisen-records", "traps").findValuesAsString("cleared"))
                .containsExactly("0", "1", "0", "0", "0");
        assertThat(player.open("board=normal").at("/record/best").isNull()).isTrue();
    }

    private String hardTrap() {
        return ask("trap", "grade=5", "seed=1").get("query").asString();
    }

    private void runOutOfTime() {
        double[] clock = {0};
        coach = new CoachScreen(() -> clock[0] += 60_000);
    }

    private JsonNode hint() {
        return answer(player.send("hint"));
    }

    private JsonNode rewind() {
        return answer(player.send("rewind"));
    }

    /** Puts the question of a game's view to the coach, and gives the game the reply. */
    private JsonNode answer(JsonNode view) {
        JsonNode question = view.get("question");
        JsonNode reply = ask(
                question.get("command").asString(),
                items(question.get("params")).toArray(String[]::new));
        return player.send(
                "answer",
                Stream.concat(
                                items(reply),
                                Stream.of("question=" + question.get("id").asString()))
                        .toArray(String[]::new));
    }

    private JsonNode fail(JsonNode view) {
        return player.send("no-answer", "question=" + view.at("/question/id").asString());
    }

    private static String outlook(JsonNode view) {
        return view.get("outlook").asString();
    }

    private static String event(JsonNode view) {
        return view.at("/event/type").asString();
    }

    private JsonNode review() {
        return ask("review", items(player.send("transcript")).toArray(String[]::new));
    }

    private JsonNode ask(String command, String... params) {
        return JsonMapper.shared()
                .readTree(new CoachScreenCommands(coach)
                        .handle(command, new Params(List.of(params)))
                        .toString());
    }

    private static Stream<String> items(JsonNode object) {
        return object.propertyStream()
                .filter(member -> !member.getValue().isNull())
                .map(member -> member.getKey() + "=" + member.getValue().asString());
    }

    private static String move(JsonNode cells) {
        return cells.get(0).asString() + "-" + cells.get(1).asString();
    }
}
