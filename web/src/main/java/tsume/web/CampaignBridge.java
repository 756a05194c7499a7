package tsume.web;

import org.teavm.jso.JSExport;
import tsume.engine.store.Store;
import tsume.web.shisen.CampaignScreen;
import tsume.web.shisen.CampaignScreenCommands;

/** The entry to the module that holds the campaign's levels. */
public final class CampaignBridge {
    private CampaignBridge() {}

    @JSExport
    public static Session.Send connect(Host host, KeyValues unsaved) {
        Store store = Session.store(host, unsaved);
        return Session.serve(store, screen -> new CampaignScreenCommands(new CampaignScreen(store)));
    }
}
