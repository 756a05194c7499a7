package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;

class RaceTest extends ShisenBrowserTest {
    @Test
    void aCopiedResultIsAGhostForSomeoneElse() {
        List<Move> moves = winningOrder(Preset.EASY, 7);
        useProfile(desktop().setPermissions(List.of("clipboard-read", "clipboard-write")));
        freezeTime("2026-12-25T03:00:00Z");
        open(EASY_7);
        pass(20);
        playAtOnce(moves.subList(0, 10));
        pass(40);
        playAtOnce(moves.subList(10, 24));
        button("Challenge").click();
        assertText(".panel", "Copied");
        String result = (String) page.evaluate("navigator.clipboard.readText()");

        useProfile(phone());
        freezeTime("2026-12-25T04:00:00Z");
        open(result.substring(result.indexOf('#')));
        assertText(".panel", "1:00");
        button("Start").click();
        pass(25);
        assertText("[data-lane=ghost]", "28");
        tool("pause").click();
        assertText(".panel", "The time to beat");
        button("Continue").click();
        page.reload();
        assertText("[data-lane=ghost]", "28");
        pass(20);
        playAtOnce(moves);
        assertText(".panel", "You win, 0:15 ahead of the ghost’s 1:00.");
        page.clock().resume();
        assertSpoken("You win");
        assertAccessible();
        button("Review").click();
        button("Close").click();
        page.goForward();
        assertText("h1", "Review");
    }

    @Test
    void aCutLinkSaysSoAndOffersItsBoard() {
        open(EASY_7 + "&race=EHELj58s1xoVOjbYE7hmb");
        assertText("p[role=alert]", "damaged or cut short");
        link("Go on without it").click();
        assertTiles(48);
        assertThat(page.url()).endsWith(EASY_7);
    }
}
