package tsume.acceptance.shisen;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TileSetTest extends ShisenBrowserTest {
    private static final String FLOWERS_AND_SEASONS = "&same=35,36,37,38&same=39,40,41,42";

    /** One tile of each of the faces 1 to 42. */
    private static final String EVERY_FACE = "#/shisen?tiles="
            + IntStream.rangeClosed(1, 42)
                    .mapToObj(face -> face + (face == 42 ? "" : face % 7 == 0 ? "/" : ","))
                    .collect(Collectors.joining());

    private static final String TINT = "getComputedStyle(tile.firstChild).backgroundColor";

    @Test
    void inEverySetFacesDifferAndOnlyThoseThatMatchShareATint() {
        open("#/");
        for (String set : List.of("Shapes", "Mahjong", "Pictures")) {
            chooseSetting(set);
            open(EVERY_FACE);
            assertCount(".board .tile-art:not(:empty, .grouped)", 42);
            assertThat(ofEachTile("tile.innerHTML")).as(set).doesNotHaveDuplicates();
            List<String> names = ofEachTile("tile.ariaLabel.split(',')[0]");
            assertThat(names).as(set).doesNotHaveDuplicates();

            open(EVERY_FACE + FLOWERS_AND_SEASONS);
            assertCount(".board .grouped", 8);
            assertThat(ofEachTile("tile.innerHTML")).as(set).doesNotHaveDuplicates();
            assertThat(ofEachTile("tile.ariaLabel").subList(34, 42))
                    .as("%s: the flowers and seasons are no ordinary face", set)
                    .noneMatch(bonus -> names.contains(bonus.substring(0, bonus.indexOf(" ("))));
            List<String> tints = ofEachTile(TINT);
            assertThat(tints.subList(34, 38)).containsOnly(tints.get(34));
            assertThat(tints.subList(38, 42)).containsOnly(tints.get(38));
            assertThat(List.of(tints.get(0), tints.get(34), tints.get(38))).doesNotHaveDuplicates();
        }
    }

    @Test
    void mahjongLoadsForTheClassicGroupsUnlessThePlayerChoseOtherwise() {
        useProfile(phone().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
        List<String> requests = new ArrayList<>();
        page.onRequest(request -> requests.add(request.url()));
        open(EASY_7);
        assertTiles(48);
        assertThat(requests).noneMatch(url -> url.matches(".*(mahjong|pictures).*"));

        open("#/shisen?tiles=35,38,1,1" + FLOWERS_AND_SEASONS);
        assertThat(tile("C1")).hasAccessibleName("red dragon, C1");
        assertThat(requests).anyMatch(url -> url.contains("mahjong"));
        assertThat(tile("B1")).hasAccessibleName("chrysanthemum (flower), B1");
        assertThat(tile("B1")).hasAttribute("data-kind", "35");
        click("A1", "B1");
        assertTiles(2);
        assertSpoken("flower");

        chooseSetting("Pictures");
        page.reload();
        assertThat(tile("C1")).hasAccessibleName("apple, C1");
        chooseSetting("한국어");
        assertThat(tile("C1")).hasAccessibleName("사과, C1");
    }

    @Test
    void theShapesStandInForASetThatCannotLoad() {
        useProfile(phone().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
        page.route("**/mahjong*.js", route -> route.abort());
        open("#/shisen?tiles=35,38,1,1" + FLOWERS_AND_SEASONS);
        assertThat(tile("C1")).hasAccessibleName("vermilion circle, C1");
    }

    @Test
    void aBoardTypedInEmojiAndMahjongCharactersShowsThem() {
        open("#/shisen/solve");
        page.locator("textarea").fill("🀄🀄🀙🀙\n🦀🦀🍋🍋");
        assertThat(button("1 of dots, C1").locator(".ink-red")).isVisible();
        assertThat(button("🦀, A2")).hasText("🦀");

        open("#/shisen?tiles=🀄🀄🀙🀙/🦀🦀🍋🍋");
        click("A1", "B1");
        assertSpoken("red dragon");
        page.reload();
        assertTiles(6);
        assertThat(tile("C1")).hasAccessibleName("1 of dots, C1");
        assertThat(tile("A2")).hasText("🦀");
    }

    private List<String> ofEachTile(String expression) {
        return ((List<?>) page.locator("[data-cell]").evaluateAll("all => all.map(tile => " + expression + ")"))
                .stream().map(Object::toString).toList();
    }
}
