package tsume.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The site as its next build would differ: a changed page, new code under new names, and the old assets gone. */
public final class NewerSite {
    /** True in a tab that has both the newer page and the newer code. */
    public static final String IS_RUNNING = "'newer' in document.body.dataset && window.newerCode === true";

    private static final Pattern HASHED_NAME = Pattern.compile("(-[\\w-]{8})(\\.(?:js|css))\\b");

    private NewerSite() {}

    public static Map<String, byte[]> of(Map<String, byte[]> files) {
        Map<String, byte[]> newer = new HashMap<>();
        files.forEach((path, bytes) -> newer.put(
                renamed(path),
                path.endsWith(".png")
                        ? bytes
                        : edited(path, renamed(new String(bytes, UTF_8))).getBytes(UTF_8)));
        return newer;
    }

    private static String renamed(String text) {
        return HASHED_NAME.matcher(text).replaceAll("$1-newer$2");
    }

    private static String edited(String path, String text) {
        if (path.endsWith("/sw.js")) {
            return text.replace("revision:\"", "revision:\"newer-");
        }
        return path.endsWith(".js") ? text + ";globalThis.newerCode=true" : text.replace("<body>", "<body data-newer>");
    }
}
