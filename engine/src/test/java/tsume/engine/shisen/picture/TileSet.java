package tsume.engine.shisen.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import tsume.engine.Rng;

/** Made-up tile sets, after the sorts that games use. Each draws into a square 100 wide. */
enum TileSet {
    /** Bright figures on framed cards. */
    CARDS,
    /** Suits that differ by one dot, bar or stroke, on tiles with a side. */
    MAHJONG,
    /** Figures straight on the background. */
    ICONS,
    /** Pictures that fill their cells. */
    PORTRAITS;

    private static final Color IVORY = new Color(0xf6f1e2);

    void drawBlank(Graphics2D pen) {
        if (this == MAHJONG) {
            pen.setColor(new Color(0xb08a4a));
            pen.fill(new RoundRectangle2D.Double(6, 6, 100, 100, 12, 12));
        }
        if (this == MAHJONG || this == CARDS) {
            RoundRectangle2D face = new RoundRectangle2D.Double(1, 1, 98, 98, 12, 12);
            pen.setColor(IVORY);
            pen.fill(face);
            pen.setColor(new Color(0x605848));
            pen.setStroke(new BasicStroke(3));
            pen.draw(face);
        }
    }

    void draw(Graphics2D pen, int seed, int kind) {
        drawBlank(pen);
        Rng rng = new Rng(seed, kind);
        if (this == MAHJONG) {
            drawSuit(pen, (kind - 1) / 9, (kind - 1) % 9 + 1, rng);
            return;
        }
        if (this == PORTRAITS) {
            pen.setColor(anyColour(rng));
            pen.fill(new Rectangle2D.Double(0, 0, 100, 100));
        }
        int margin = this == PORTRAITS ? 0 : 10;
        for (int part = 0; part < 4; part++) {
            Path2D figure = new Path2D.Double();
            figure.moveTo(anywhere(rng, margin), anywhere(rng, margin));
            for (int corner = 0; corner < 3; corner++) {
                figure.quadTo(
                        anywhere(rng, margin), anywhere(rng, margin), anywhere(rng, margin), anywhere(rng, margin));
            }
            figure.closePath();
            pen.setColor(anyColour(rng));
            pen.fill(figure);
            pen.setColor(part % 2 == 0 ? Color.BLACK : Color.WHITE);
            pen.setStroke(new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            pen.draw(figure);
        }
    }

    static void drawWall(Graphics2D pen) {
        pen.setColor(new Color(0x7a3b22));
        pen.fill(new Rectangle2D.Double(0, 0, 100, 100));
        pen.setColor(new Color(0xc08a60));
        pen.setStroke(new BasicStroke(7));
        pen.draw(new Rectangle2D.Double(20, 20, 60, 60));
        pen.draw(new Line2D.Double(20, 20, 80, 80));
    }

    static Color anyColour(Rng rng) {
        return Color.getHSBColor(rng.below(100) / 100f, 0.5f + rng.below(50) / 100f, 0.4f + rng.below(60) / 100f);
    }

    private static void drawSuit(Graphics2D pen, int suit, int rank, Rng rng) {
        pen.setColor(new Color[] {new Color(0x1d4f91), new Color(0x1b7a3a), Color.BLACK}[Math.min(suit, 2)]);
        pen.setStroke(new BasicStroke(6));
        for (int i = 0; i < rank && suit < 2; i++) {
            double x = 27 + i % 3 * 23;
            int y = 26 + i / 3 * 24;
            pen.fill(
                    suit == 0
                            ? new Ellipse2D.Double(x - 9, y - 9, 18, 18)
                            : new Rectangle2D.Double(x - 5, y - 10, 10, 20));
        }
        for (int stroke = 0; stroke < 4 && suit >= 2; stroke++) {
            int depth = suit == 2 ? 30 : 70;
            pen.draw(new Line2D.Double(
                    anywhere(rng, 16), 15 + rng.below(depth), anywhere(rng, 16), 15 + rng.below(depth)));
        }
        if (suit == 2) {
            pen.setColor(new Color(0xb02418));
            pen.draw(new Rectangle2D.Double(28, 58, 44, 26));
            pen.draw(new Line2D.Double(50, 52, 50, 90));
        }
    }

    private static int anywhere(Rng rng, int margin) {
        return margin + rng.below(100 - 2 * margin);
    }
}
