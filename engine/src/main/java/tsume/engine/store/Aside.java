package tsume.engine.store;

/** The keys of entries that could not be read: {@code aside/KEY/HASH}. */
final class Aside {
    static final String PREFIX = "aside/";

    private Aside() {}

    /** Named by its content, so that setting one line aside twice keeps one copy, and another line replaces none. */
    static String key(String home, String line) {
        return PREFIX + home + "/" + Integer.toHexString(line.hashCode());
    }

    static boolean holds(String key) {
        return key.startsWith(PREFIX);
    }

    /** The key that the entry had before it was set aside. */
    static String home(String key) {
        return key.substring(PREFIX.length(), Math.max(PREFIX.length(), key.lastIndexOf('/')));
    }
}
