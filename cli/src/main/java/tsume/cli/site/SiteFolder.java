package tsume.cli.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import tsume.cli.files.Draft;

/**
 * A folder that the site is written to, and that may hold other files. A ledger there lists what was written, as
 * sha256sum would. Only a file that still matches its line is ever replaced or removed.
 */
public final class SiteFolder {
    private static final String LEDGER = ".tsume-site.sha256";
    private static final Pattern LINE = Pattern.compile("[0-9a-f]{64}  \\P{Cc}+");
    private static final int PATH_COLUMN = 66;

    /** The page names the assets and the service worker caches the page, so each goes in after what it needs. */
    private static final List<String> LAST = List.of("index.html", "sw.js");

    private final Path folder;
    private final Site site;
    private final Set<String> earlier = new TreeSet<>();
    private final Set<String> current = new TreeSet<>();

    public SiteFolder(Path folder, Site site) throws IOException {
        this.folder = folder;
        this.site = site;
        site.files().forEach((path, bytes) -> current.add(line(path, bytes)));
        if (Files.isRegularFile(folder.resolve(LEDGER), NOFOLLOW_LINKS)) {
            earlier.addAll(Files.readAllLines(folder.resolve(LEDGER)));
        }
    }

    /** Something of the user's that stands where the site must go. */
    public Optional<Path> obstacle() throws IOException {
        Path ledger = folder.resolve(LEDGER);
        if (Files.exists(ledger, NOFOLLOW_LINKS)
                && (earlier.isEmpty() || !earlier.stream().allMatch(LINE.asMatchPredicate()))) {
            return Optional.of(ledger);
        }
        for (String path : site.files().keySet()) {
            Optional<Path> detour = detour(path);
            if (detour.isPresent()) {
                return detour;
            }
            if (Files.exists(folder.resolve(path), NOFOLLOW_LINKS) && !isOurs(path)) {
                return Optional.of(folder.resolve(path));
            }
        }
        return Optional.empty();
    }

    /** For a folder with no {@link #obstacle}. Wherever this stops, an earlier site there or the new one is whole. */
    public void write() throws IOException {
        Set<String> both = new TreeSet<>(earlier);
        both.addAll(current);
        put(LEDGER, ledger(both));
        List<String> paths = new ArrayList<>(site.files().keySet());
        paths.sort(Comparator.comparingInt(LAST::indexOf));
        for (String path : paths) {
            put(path, Objects.requireNonNull(site.files().get(path)));
        }
        for (String line : earlier) {
            String path = line.substring(PATH_COLUMN);
            if (!site.files().containsKey(path) && isOurs(path)) {
                Files.delete(folder.resolve(path));
            }
        }
        put(LEDGER, ledger(current));
    }

    private boolean isOurs(String path) throws IOException {
        Path file = folder.resolve(path);
        if (detour(path).isPresent() || !Files.isRegularFile(file, NOFOLLOW_LINKS)) {
            return false;
        }
        String line = line(path, Files.readAllBytes(file));
        return earlier.contains(line) || current.contains(line);
    }

    /** A step on the way to a file that is not a plain folder within this one. */
    private Optional<Path> detour(String path) {
        Path step = folder;
        String[] names = path.split("/", -1);
        for (int i = 0; i < names.length - 1; i++) {
            step = step.resolve(names[i]);
            if (List.of("", "..").contains(names[i])
                    || (Files.exists(step, NOFOLLOW_LINKS) && !Files.isDirectory(step, NOFOLLOW_LINKS))) {
                return Optional.of(step);
            }
        }
        return Optional.empty();
    }

    private void put(String path, byte[] bytes) throws IOException {
        Path target = folder.resolve(path).toAbsolutePath();
        Path parent = Objects.requireNonNull(target.getParent());
        // Files.createDirectories refuses a symbolic link to a folder before JDK 19.
        if (!Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        try (Draft draft = new Draft(target)) {
            Files.write(draft.path(), bytes);
            draft.commit();
        }
    }

    private static byte[] ledger(Set<String> lines) {
        return (String.join("\n", lines) + "\n").getBytes(UTF_8);
    }

    private static String line(String path, byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)) + "  " + path;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
