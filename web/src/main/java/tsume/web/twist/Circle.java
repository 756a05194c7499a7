package tsume.web.twist;

import tsume.engine.twist.picture.Layout;

record Circle(int x, int y, int radius) {
    static Circle at(Layout.Point centre, int radius) {
        return new Circle(centre.x(), centre.y(), radius);
    }
}
