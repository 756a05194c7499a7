package tsume.web.shisen;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tsume.codegen.Commands;
import tsume.engine.Params;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.game.Event;
import tsume.engine.shisen.speed.Drill;
import tsume.engine.shisen.speed.DrillPlan;
import tsume.engine.shisen.speed.LinkType;
import tsume.engine.shisen.speed.SpeedProfile;
import tsume.engine.shisen.speed.SpeedSample;
import tsume.engine.store.Store;
import tsume.web.Host;

/** A timed drill on one type of link. Its address holds all that there is to keep. */
@Commands(value = "speed-drill", module = "speed")
public final class DrillScreen {
    record Tapped(Cell cell) {}

    record Act(Step step) {}

    enum Step {
        GO_ON,
        PAUSE,
        CHECK_TIME,
        GIVE_UP
    }

    private final Host host;
    private final Store store;
    private @Nullable Drill drill;

    public DrillScreen(Host host, Store store) {
        this.host = host;
        this.store = store;
    }

    /** An address that names no link gets the player's slowest. */
    public DrillView open(Params address) {
        LinkType slowest =
                SpeedProfile.of(store.all(SpeedSample.FORMAT)).slowest().orElse(LinkType.TWO_BENDS);
        DrillPlan plan = DrillPlan.parse(address, slowest, host.random());
        drill = new Drill(plan, plan.results(address));
        return view(Event.Plain.IGNORED);
    }

    public DrillView tap(Tapped tapped) {
        return view(drill().tap(tapped.cell(), host.ticks()));
    }

    public DrillView act(Act act) {
        switch (act.step()) {
            case GO_ON -> {
                drill().next();
                drill().resume(host.ticks());
            }
            case PAUSE -> drill().pause(host.ticks());
            case CHECK_TIME -> drill().checkTime(host.ticks());
            case GIVE_UP -> drill().giveUp(host.ticks());
        }
        return view(Event.Plain.IGNORED);
    }

    private DrillView view(Event event) {
        return DrillView.of(drill(), event, host.ticks());
    }

    private Drill drill() {
        return Objects.requireNonNull(drill);
    }
}
