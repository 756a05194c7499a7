package tsume.web.shisen;

import java.util.List;

/** A game's boards, the moves that lost it, and the time of each pair. */
record ReviewView(List<Frame> frames, List<Mistake> mistakes, List<PairTime> times, Summary summary) {
    /** {@code query} opens the frame's board in practice, with the better pair marked. */
    record Mistake(int frame, DrawnMove better, String query) {}

    enum Summary {
        FAULTLESS,
        MISTAKES,
        NEVER_WINNABLE,
        UNDECIDED
    }
}
