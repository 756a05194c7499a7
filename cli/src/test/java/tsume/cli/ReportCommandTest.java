package tsume.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
    @TempDir
    Path folder;

    @Test
    void theCommandsThatThePageNamesReproduceIt() throws IOException {
        String page = report("--games 300 --deals 40 --threads 1");
        Matcher named = Pattern.compile("tsume report study.html (--[^<]*)").matcher(page);
        assertThat(named.find()).isTrue();
        assertThat(report(named.group(1) + " --threads 3")).isEqualTo(page);

        Matcher row = Pattern.compile("tsume (shisen simulate [^<]*)").matcher(page);
        assertThat(row.find()).isTrue();
        int cleared = (int) tsume(row.group(1) + " --json").json().get("noShuffle");
        assertThat(page).contains(String.format(Locale.ROOT, "<b>%.1f%%</b> of 14×8 games", cleared / 3.0));

        assertThat(row.find()).isTrue();
        Map<String, Object> sliding = tsume(row.group(1) + " --json").json();
        double opening = (double) ((Map<?, ?>) sliding.get("openingPairs")).get("mean");
        double share = 100.0 * (int) sliding.get("noShuffle") / (int) sliding.get("games");
        assertThat(page).contains(String.format(Locale.ROOT, ">left</th><td>%.1f</td><td>%.1f%%", opening, share));
    }

    @Test
    void evenTheSmallestStudyIsAWholePageThatNeedsNothingElse() throws IOException {
        String page = report("--games 1 --deals 1 --seed 1");
        String picture = "src=\"data:image/svg\\+xml;base64,([^\"]*)\"";
        assertThat(Pattern.compile(picture)
                        .matcher(page)
                        .results()
                        .map(found -> new String(Base64.getDecoder().decode(found.group(1)), UTF_8)))
                .map(svg -> svg.split("data-position", -1).length - 1)
                .hasSize(8 + 7 + 6)
                .containsOnly(1);
        assertThat(page.replaceAll(picture, ""))
                .contains("partly fitted", "<th scope=\"row\">Published</th><td>97.2%</td>", "never stuck")
                .contains("91 of 91", "11,880", "<td>4,072</td><td>522</td>")
                .doesNotContain("{{", "NaN", "Infinity", "<script", "src=", "@import")
                .doesNotContainPattern("href=\"(?!#|data:)")
                .endsWith("</html>\n");
    }

    @Test
    void aFolderIsRefused() {
        assertThat(tsume("report", folder).refusal()).contains(folder.toString());
    }

    private String report(String options) throws IOException {
        Path file = folder.resolve("study.html");
        assertThat(tsume("report " + options, file).answer()).contains("study.html", "seed");
        return Files.readString(file);
    }
}
