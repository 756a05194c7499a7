package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.web.twist.Runner.MATE_IN_ONE;

import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.web.FakeHost;

public class StoredAttemptsTest {
    /** Every later release must read these as this one does. Add to them; never change one. */
    public static final List<String> SAMPLES = List.of(
            "1|1798167601000|train||1|G..B...KR...||NE|1000|0",
            "1|1798167602000|streak|3/1|2|G..B...KR...||NE'|1000|0",
            "1|1798167603000|timed|5,6|1|G..B...KR...|||1000|0",
            "1|1798167604000|waypoint||1|K.G..B.....R|K.G..B.....R|NE' SE' SW' NW|400|600",
            "1|1798167605000|lesson||1|G..B...KR...||NE'|1000|0|stages=R,G,BK&any=1&stage=0|won",
            "1|1798167606000|fastest||1|K.G..B.....R||NE' NE|1000|0|turn=400&hop=250|wrong-turn",
            "1|1798167607000|fastest|5|1|K.G..B.....R||NE'|1000|0|turn=400&hop=250|gave-up",
            "1|1798167608000|timed|G..B...KR...|1|G..B...KR...||NE'|100|0",
            "2|1798167609000|lesson||1|G..B...KR...||NE'|1000|0|stages=R,G,BK&any=1&stage=0|won|1|1",
            "2|1798167610000|fastest||1|K.G..B.....R||NE' NE|1000|0|turn=400&hop=250|wrong-turn|2|1",
            "2|1798167611000|review||1|K.G..B.....R||NE'|1000|0|turn=400&hop=250|gave-up|3|0",
            "2|1798167612000|timed|1|1|G..B...KR...||NE'|1000|0|||-5|0");

    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Runner runner = new Runner(host);

    @Test
    void theSamplesReadTheSameInEveryRelease() {
        SAMPLES.forEach(line -> host.storage.put("tsume/utsuro/" + line.split("\\|", -1)[1] + "-0", line));
        assertThat(runner.progress("csv").get("file").asString()).isEqualToNormalizingNewlines("""
                finished_at,mode,position,case,distance,waypoint,result,turns,moves,first_move_ms,turning_ms,total_ms,mistake_position,mistake_move,grading
                2026-12-25T03:00:01Z,train,xG.x.B...KR.x..x,x..x..B.KGR.x..x,1,,lost,1,NE,1000,0,1000,xG.x.B...KR.x..x,NE,
                2026-12-25T03:00:02Z,streak,xG.x.B...KR.x..x,x..x..B.KGR.x..x,1,,won,1,NE',1000,0,1000,,,
                2026-12-25T03:00:03Z,timed,xG.x.B...KR.x..x,x..x..B.KGR.x..x,1,,lost,0,,1000,0,1000,xG.x.B...KR.x..x,,
                2026-12-25T03:00:04Z,waypoint,xK.xG..B....x.Rx,x.Bx....K..RxG.x,4,xK.xG..B....x.Rx,won,4,NE' SE' SW' NW,400,600,1000,,,
                2026-12-25T03:00:05Z,lesson,xG.x.B...KR.x..x,x..x..B.KGR.x..x,1,,won,1,NE',1000,0,1000,,,"stages=R,G,BK&any=1&stage=0"
                2026-12-25T03:00:06Z,fastest,xK.xG..B....x.Rx,x.Bx....K..RxG.x,4,,lost,2,NE' NE,1000,0,1000,x..xGK.B....x.Rx,NE,"turn=400&hop=250"
                2026-12-25T03:00:07Z,fastest,xK.xG..B....x.Rx,x.Bx....K..RxG.x,4,,lost,1,NE',1000,0,1000,x..xGK.B....x.Rx,,"turn=400&hop=250"
                2026-12-25T03:00:08Z,timed,xG.x.B...KR.x..x,x..x..B.KGR.x..x,1,,won,1,NE',100,0,100,,,
                2026-12-25T03:00:09Z,lesson,xG.x.B...KR.x..x,x..x..B.KGR.x..x,1,,won,1,NE',1000,0,1000,,,"stages=R,G,BK&any=1&stage=0"
                2026-12-25T03:00:10Z,fastest,xK.xG..B....x.Rx,x.Bx....K..RxG.x,4,,lost,2,NE' NE,1000,0,1000,x..xGK.B....x.Rx,NE,"turn=400&hop=250"
                2026-12-25T03:00:11Z,review,xK.xG..B....x.Rx,x.Bx....K..RxG.x,4,,lost,1,NE',1000,0,1000,x..xGK.B....x.Rx,,"turn=400&hop=250"
                2026-12-25T03:00:12Z,timed,xG.x.B...KR.x..x,x..x..B.KGR.x..x,1,,won,1,NE',1000,0,1000,,,
                """);
        assertThat(runner.open("streak?from=3").text("/longestStreak")).isEqualTo("2");
        assertThat(runner.open("timed?depth=5,6").latestTimes()).isEqualTo("dnf");
        assertThat(runner.progress("figures", "kind=timed").get("records").findValuesAsString("depth"))
                .containsExactly("1", "5,6");
        assertThat(runner.open("waypoint").text("/times/best")).isEqualTo("1000");
        assertThat(runner.open("lesson?stage=0").text("/longestStreak")).isEqualTo("1");
    }

    @Test
    void gradedAttemptsAreWrittenAsTheSamplesAndTravelInABackup() {
        runner.after(8000)
                .open("lesson?stage=0&position=" + MATE_IN_ONE)
                .after(1000)
                .play("NE'");
        runner.open("fastest?turn=400&hop=250&position=" + Runner.SPREAD)
                .after(1000)
                .play("NE' NE");
        runner.open("review").after(1000).play("NE'").send("give-up");
        assertThat(runner.storedAttempts()).containsExactlyElementsOf(SAMPLES.subList(8, 11));

        FakeHost elsewhere = new FakeHost("2027-01-01T00:00:00Z");
        String file = runner.tab.send("backup", "export").get("file").asString();
        elsewhere.openTab().send("backup", "merge", "file=" + file);
        assertThat(new Runner(elsewhere).storedAttempts()).isEqualTo(runner.storedAttempts());
    }
}
