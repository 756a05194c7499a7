package tsume.lab.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import tsume.lab.Figures;

/** The study of both puzzles as one page that needs no other file and no script. */
public final class Report {
    private Report() {}

    /** Reruns everything, and tells {@code progress} of each of {@link ShisenStudy#STEPS}. */
    public static void write(ShisenStudy study, int threads, IntConsumer progress, Writer page) {
        RulesStudy rules = RulesStudy.within(study);
        Map<String, Object> contents = Map.of(
                "study",
                study,
                "games",
                Figures.whole(study.games()),
                "deals",
                Figures.whole(study.deals()),
                "publishedGames",
                Figures.whole(Published.GAMES),
                "shisen",
                new ShisenChapter(study.run(threads, progress)),
                "rules",
                new RulesChapter(rules, rules.run(threads, progress)),
                "utsuro",
                new UtsuroChapter());
        Mustache.compiler().withLoader(Report::open).loadTemplate("page.html").execute(contents, page);
    }

    private static Reader open(String name) {
        return new InputStreamReader(Objects.requireNonNull(Report.class.getResourceAsStream(name), name), UTF_8);
    }
}
