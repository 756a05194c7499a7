package tsume.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tsume.engine.Note;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.store.Backup;
import tsume.engine.store.Notice;

class MessagesTest {
    private static final Path VIEWS = Path.of("src/main/ts");

    static List<Path> messageFiles() throws IOException {
        try (Stream<Path> files = Files.walk(VIEWS)) {
            return files.filter(file -> file.toString().endsWith("messages.json"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("messageFiles")
    void everyKeyHasAllThreeLanguagesWithTheSamePlaceholders(Path file) {
        JsonNode messages = JsonMapper.shared().readTree(file);
        assertThat(messages.size()).isPositive();
        messages.forEachEntry((key, texts) -> {
            assertThat(texts.propertyNames()).as(key).containsExactlyInAnyOrder("en", "ko", "ja");
            for (JsonNode text : texts) {
                assertThat(text.asString()).as(key).isNotBlank();
                assertThat(placeholders(text)).as(key).isEqualTo(placeholders(texts.get("en")));
            }
        });
    }

    @Test
    void everyNoticeAndImportFaultHasAMessage() {
        List<String> keys = new ArrayList<>();
        Stream.of(Notice.values()).forEach(notice -> keys.add("notice." + Text.keyword(notice)));
        Stream.of(Backup.Fault.values()).forEach(fault -> keys.add("import." + Text.keyword(fault)));
        JsonNode messages = JsonMapper.shared().readTree(VIEWS.resolve("shell/messages.json"));
        assertThat(messages.propertyNames()).containsAll(keys);
    }

    @Test
    void everyProblemHasAMessage() {
        JsonNode messages = JsonMapper.shared().readTree(VIEWS.resolve("shell/problem.messages.json"));
        assertThat(messages.propertyNames())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Problem.values()).map(Text::keyword).toList());
    }

    @Test
    void everyNoteHasAMessage() {
        JsonNode messages = JsonMapper.shared().readTree(VIEWS.resolve("shell/note.messages.json"));
        assertThat(messages.propertyNames())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Note.Kind.values()).map(Text::keyword).toList());
    }

    private static Set<String> placeholders(JsonNode text) {
        return Pattern.compile("\\{\\w+}")
                .matcher(text.asString())
                .results()
                .map(match -> match.group())
                .collect(Collectors.toSet());
    }
}
