package tsume.cli.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteFolderTest {
    private static final Site OLD = site("index.html", "old page", "assets/old.js", "old", "assets/gone.css", "style");
    private static final Site NEW = site("index.html", "new page", "assets/new.js", "new");

    @TempDir
    Path home;

    private Path folder;

    @BeforeEach
    void makeTheFolder() throws IOException {
        folder = Files.createDirectory(home.resolve("public"));
    }

    @Test
    void updatesItsOwnSiteAndRemovesOnlyItsOwnUnchangedFiles() throws IOException {
        write(OLD);
        Files.writeString(folder.resolve("assets/notes.txt"), "mine");
        Files.writeString(folder.resolve("assets/gone.css"), "my style");
        write(NEW);
        assertThat(folder.resolve("index.html")).hasContent("new page");
        assertThat(folder.toFile().list()).containsOnly(".tsume-site.sha256", "assets", "index.html");
        assertThat(folder.resolve("assets").toFile().list()).containsOnly("new.js", "notes.txt", "gone.css");
    }

    @Test
    void readsTheLedgerOfTheFirstRelease() throws IOException {
        Files.writeString(folder.resolve("index.html"), "abc");
        Files.writeString(
                folder.resolve(".tsume-site.sha256"),
                "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  index.html\n");
        write(NEW);
        assertThat(folder.resolve("index.html")).hasContent("new page");
    }

    @ParameterizedTest
    @ValueSource(strings = {"index.html", "assets", ".tsume-site.sha256"})
    void someonesFileOrLinkIsInTheWay(String name) throws IOException {
        Path mine = Files.writeString(folder.resolve(name), "mine");
        assertThat(new SiteFolder(folder, NEW).obstacle()).contains(mine);
        for (Path target : List.of(home, home.resolve("absent"), Files.writeString(home.resolve("a"), "new page"))) {
            Files.delete(mine);
            Files.createSymbolicLink(mine, target);
            assertThat(new SiteFolder(folder, NEW).obstacle()).contains(mine);
        }
    }

    @Test
    void aPageEditedSinceIsInTheWay() throws IOException {
        write(OLD);
        Path edited = Files.writeString(folder.resolve("index.html"), "old page, with my banner");
        assertThat(new SiteFolder(folder, NEW).obstacle()).contains(edited);
    }

    @Test
    void aLedgerCannotReachOutOfTheFolder() throws IOException {
        write(OLD);
        Path outside = Files.writeString(home.resolve("old.js"), "old");
        Path ledger = folder.resolve(".tsume-site.sha256");
        String lines = Files.readString(ledger);
        Files.writeString(ledger, lines.replace("assets/", "../") + lines.replace("assets/", home + "/"));
        write(NEW);
        assertThat(outside).hasContent("old");
    }

    @Test
    void aFailureHalfwayLeavesTheOldSiteWholeAndTheNextRunClearsUp() throws IOException {
        write(OLD);
        Site unwritable = site("index.html", "page", "assets/a.js", "a", "z".repeat(300), "too long a name");
        assertThatThrownBy(() -> write(unwritable)).isInstanceOf(FileSystemException.class);
        OLD.files().forEach((path, bytes) -> assertThat(folder.resolve(path)).hasBinaryContent(bytes));
        assertThat(folder.resolve("assets/a.js")).exists();
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
        write(NEW);
        assertThat(folder.resolve("assets").toFile().list()).containsOnly("new.js");
    }

    private void write(Site site) throws IOException {
        SiteFolder target = new SiteFolder(folder, site);
        assertThat(target.obstacle()).isEmpty();
        target.write();
    }

    private static Site site(String... pathsAndContents) {
        Map<String, byte[]> files = new HashMap<>();
        for (int i = 0; i < pathsAndContents.length; i += 2) {
            files.put(pathsAndContents[i], pathsAndContents[i + 1].getBytes(UTF_8));
        }
        return Site.of(files);
    }
}
