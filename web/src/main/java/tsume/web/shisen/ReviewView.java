package tsume.web.shisen;

import java.util.List;

/** A game's boards, and the moves that lost it. */
record ReviewView(List<Frame> frames, List<Mistake> mistakes, Summary summary) {
    /** {@code query} opens the frame's board in practice, with the better pair marked. */
    record Mistake(int frame, DrawnMove better, String query) {}

    enum Summary {
        FAULTLESS,
        MISTAKES,
        NEVER_WINNABLE,
        UNDECIDED
    }
}
