package tsume.web.shisen;

import tsume.engine.shisen.game.Score;

/** Times are in seconds. */
record ScoreView(int clock, int penalty, int total, int hints, int shuffles) {
    static ScoreView of(Score score) {
        return new ScoreView(
                score.clockSeconds(), score.penaltySeconds(), score.seconds(), score.hints(), score.shuffles());
    }
}
