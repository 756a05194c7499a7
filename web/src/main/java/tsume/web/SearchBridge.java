package tsume.web;

import java.util.Arrays;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import tsume.engine.Params;
import tsume.web.twist.SearchScreen;
import tsume.web.twist.SearchScreenCommands;
import tsume.web.twist.SearchViewJson;

/** The entry to the module that solves large twist puzzles, in a worker of its own. {@code modules.d.ts} declares it. */
public final class SearchBridge {
    /** Whoever waits for a search. */
    public interface Asker extends JSObject {
        /** Milliseconds since any fixed moment. */
        double ticks();

        /** Takes a reply that a better one will follow. */
        void tell(String reply);
    }

    private SearchBridge() {}

    @JSExport
    public static String ask(String screen, String command, String[] params, Asker asker) {
        if (!screen.equals(SearchScreenCommands.NAME)) {
            throw Screen.unknown(screen);
        }
        SearchScreen search = new SearchScreen(
                asker::ticks,
                view -> asker.tell(
                        new Json().put("view", SearchViewJson.of(view)).toString()));
        return new SearchScreenCommands(search)
                .reply(command, new Params(Arrays.asList(params)))
                .toString();
    }
}
