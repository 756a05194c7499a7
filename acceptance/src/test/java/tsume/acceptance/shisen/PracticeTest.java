package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.CDPSession;
import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;

class PracticeTest extends ShisenBrowserTest {
    @Test
    void theFormDealsAnySizeAndExplainsABadOne() {
        open(EASY_7);
        tool("menu").click();
        page.getByLabel("Width").fill("7");
        page.getByLabel("Height").fill("5");
        button("Start").click();
        assertText("dialog [role=alert]", "odd number of cells");
        page.getByLabel("Width").fill("30");
        page.getByLabel("Height").fill("16");
        button("Start").click();
        assertTiles(480);
        assertStatus("playing");
    }

    @Test
    void undoRedoAndRestart() {
        useProfile(desktop());
        freezeTime("2026-12-25T03:00:00Z");
        open(EASY_7 + "&practice=1");
        playAtOnce(winningOrder(Preset.EASY, 7).subList(0, 3));
        tool("undo").click();
        page.keyboard().press("z");
        assertTiles(46);
        tool("redo").click();
        assertTiles(44);
        pass(30);
        assertText("[data-clock]", "0:30");

        tool("menu").click();
        button("Restart").click();
        assertTiles(48);
        pass(1);
        assertText("[data-clock]", "0:01");
        playAtOnce(winningOrder(Preset.EASY, 7));
        assertStatus("won");
        open("#/shisen/history");
        assertText("main", "Clear a board of this size");
    }

    @Test
    void aGravityDealClearsWhileTilesAreStillFalling() {
        open("#/shisen?board=10x6&seed=3&gravity=1");
        page.evaluate("""
                () => {
                  const game = document.querySelector('[data-status]');
                  window.statuses = [];
                  new MutationObserver(() => statuses.push(game.dataset.status)).observe(game, { attributes: true });
                }""");
        for (Move move : Dealer.SPREAD
                .deal(new Size(10, 6), Rules.STANDARD.with(Slide.DOWN), new Rng(3, 0))
                .order()) {
            playAtOnce(List.of(move));
        }
        assertStatus("won");
        assertThat(page.evaluate("statuses")).isEqualTo(List.of("won"));
    }

    @Test
    void aBigBoardZoomsAndPansOnAPhoneWithoutPickingTiles() {
        useProfile(phone());
        open("#/shisen?board=30x16&seed=1");
        CDPSession screen = page.context().newCDPSession(page);
        double whole = tile("A1").boundingBox().width;
        Finger upper = fingerOn(0, "M8");
        Finger lower = fingerOn(1, "R8");
        touch(screen, "touchStart", upper, lower);
        touch(screen, "touchMove", upper.moved(0, -30), lower.moved(0, 30));
        touch(screen, "touchMove", upper.moved(0, -60), lower.moved(0, 60));
        touch(screen, "touchEnd");
        page.waitForCondition(() -> tile("A1").boundingBox().width > 2 * whole);

        Finger dragging = fingerOn(0, "O8");
        touch(screen, "touchStart", dragging);
        touch(screen, "touchMove", dragging.moved(0, -40));
        touch(screen, "touchMove", dragging.moved(0, -120));
        touch(screen, "touchEnd");
        page.waitForCondition(() -> fingerOn(0, "O8").y() < dragging.y() - 60);
        assertCount("[aria-pressed=true]", 0);

        for (int steps = 0; steps < 4 && button("Zoom out").isEnabled(); steps++) {
            button("Zoom out").click();
        }
        assertThat(tile("A1").boundingBox().width).isEqualTo(whole);
        button("Zoom in").click();
        tile("O8").tap();
        assertCount("[aria-pressed=true]", 1);
    }
}
