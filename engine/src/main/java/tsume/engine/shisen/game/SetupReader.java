package tsume.engine.shisen.game;

import tsume.engine.Day;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Legend;
import tsume.engine.shisen.Matching;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.solver.Traps;

/** Reads which game the parameters of an address ask for. */
final class SetupReader {
    private SetupReader() {}

    static Setup read(Params params, Day today, long freshSeed) {
        if (params.has("tiles")) {
            return written(params);
        }
        if (params.has("daily")) {
            String date = params.get("daily");
            Source daily = new Source.Daily(date.isEmpty() || date.equals("today") ? today : Day.parse(date));
            Rules rules = Rules.of(params);
            return new Setup(daily, rules, mode(params, !rules.equals(Rules.STANDARD)));
        }
        return dealt(params, params.has("seed") ? Rng.parseSeed(params.get("seed")) : freshSeed);
    }

    private static Setup written(Params params) {
        NamedBoard named = NamedBoard.parse(params.get("tiles"), Legend.of(params), new Notes());
        FaceNames names = params.has("names") ? FaceNames.parse(params.get("names")) : FaceNames.of(named);
        Source source = new Source.Written(named.board(), names);
        if (params.has("trap")) {
            return new Setup(
                    source, Rules.STANDARD, new GameMode.Trap(Text.number(params.get("trap"), 1, Traps.GRADES)));
        }
        Rules rules = Rules.ofPaths(params).with(named.board().rules().matching());
        return new Setup(
                source,
                rules,
                params.has("level") ? GameMode.Level.of(params) : mode(params, !rules.equals(Rules.STANDARD)));
    }

    private static Setup dealt(Params params, long seed) {
        String board = params.get("board", "normal");
        boolean classic = board.equalsIgnoreCase(Text.keyword(Category.CLASSIC));
        Size size = classic ? Category.CLASSIC.size() : Size.parse(board);
        Rules rules = classic && !params.has("same") ? Rules.ofPaths(params).with(Matching.MAHJONG) : Rules.of(params);
        if (params.has("layout") || params.has("kinds")) {
            Layout layout = params.has("layout") ? LayoutCode.parse(params.get("layout")) : Layout.of(size);
            int kinds = params.has("kinds") ? Text.number(params.get("kinds"), 1, Board.MAX_KIND) : Layout.IN_FOURS;
            return new Setup(new Source.Shaped(layout, kinds, seed), rules, mode(params, false));
        }
        return new Setup(
                new Source.Seeded(size, seed),
                rules,
                mode(params, Category.of(size, rules).isEmpty()));
    }

    private static GameMode mode(Params params, boolean onlyAsPractice) {
        Dealer dealer = Text.choice(params.get("dealer", "spread"), Dealer.values());
        return onlyAsPractice || params.isOn("practice")
                ? new GameMode.Practice(dealer)
                : new GameMode.Standard(dealer);
    }
}
