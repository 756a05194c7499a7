package tsume.engine.shisen.picture;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import tsume.engine.Rng;

enum Backdrop {
    PLAIN,
    GRADIENT,
    /** Blots of all sizes, like a photograph. */
    SCENERY,
    /** A motif that repeats, at a pitch of its own. */
    PATTERN,
    /** A motif that repeats with the cells. */
    PATTERN_IN_STEP;

    void draw(Graphics2D pen, int width, int height, double cellWidth, double cellHeight, Rng rng) {
        Color ground = TileSet.anyColour(rng);
        pen.setPaint(this == PLAIN ? ground : new GradientPaint(0, 0, ground, width, height, ground.darker()));
        pen.fillRect(0, 0, width, height);
        if (this == SCENERY) {
            for (int blot = 0; blot < 600; blot++) {
                Color colour = TileSet.anyColour(rng);
                pen.setColor(new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 60));
                pen.fillOval(rng.below(width) - 30, rng.below(height) - 30, 5 + rng.below(90), 5 + rng.below(90));
            }
        } else if (this == PATTERN || this == PATTERN_IN_STEP) {
            double stepX = this == PATTERN ? 17 + rng.below(70) : cellWidth;
            double stepY = this == PATTERN ? stepX : cellHeight;
            pen.setColor(new Color(255, 255, 255, 70));
            for (double y = 0; y < height; y += stepY) {
                for (double x = 0; x < width; x += stepX) {
                    pen.fillOval((int) x, (int) y, (int) stepX / 2, (int) stepY / 2);
                    pen.fillRect((int) (x + stepX * 0.6), (int) (y + stepY * 0.6), (int) stepX / 4, (int) stepY / 4);
                }
            }
        }
    }
}
