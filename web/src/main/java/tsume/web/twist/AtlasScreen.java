package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.ArrayList;
import java.util.List;
import tsume.codegen.Commands;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Sampler;
import tsume.engine.twist.table.Distances;

/** A puzzle's positions by distance and case. */
@Commands(value = "twist-atlas", module = "twist")
public final class AtlasScreen {
    private static final int MOST_DIAGRAMS_A_PAGE = 48;
    private static final int MOST_UNPAGED_POSITIONS = 20_000;
    private static final int SHORT_MATES = 2;
    private static final int MOST_SHEET_DIAGRAMS_A_DEPTH = 300;

    /** No case has more than {@code symmetries} positions. */
    record Listing(boolean paged, int symmetries, List<Section> sections) {}

    /** One page of one distance. {@code firstCase} is the number, from 1, of the first case on it. */
    record Section(int depth, int caseCount, int page, int pages, int firstCase, List<List<String>> cases) {}

    record Diagrams(List<Diagram> diagrams) {}

    private final OpenPuzzle open;
    private final Distances distances;
    private final int symmetries;
    private final boolean paged;
    private List<List<Position>> sorted = List.of();
    private int sortedDepth = -1;

    public AtlasScreen(OpenPuzzle open) {
        this.open = open;
        distances = open.distances();
        symmetries = open.tables().symmetries().count();
        // In alphabetical order a reader can look a position up, which is easier in one list.
        paged = open.puzzle().extras().sampler() != Sampler.ALPHABETICAL || distances.size() > MOST_UNPAGED_POSITIONS;
    }

    /** A {@code page} of a {@code depth}. With no depth, the worst positions, after the short mates if lists are whole. */
    public Listing show(Params params) {
        int greatest = distances.greatest();
        int depth = Text.number(params.get("depth", Integer.toString(greatest)), 0, greatest);
        List<Section> sections = paged || params.has("depth") ? new ArrayList<>() : shortMates(greatest - 1);
        sections.add(paged ? section(depth, MOST_DIAGRAMS_A_PAGE / symmetries, params.get("page", "1")) : whole(depth));
        return new Listing(paged, symmetries, sections);
    }

    public Listing sheet() {
        return new Listing(paged, symmetries, shortMates(distances.greatest()));
    }

    /** Of the {@code positions}, which are set apart by commas. */
    public Diagrams diagrams(Params params) {
        List<Position> positions = map(Text.split(params.get("positions"), ","), open.puzzle()::parsePosition);
        return new Diagrams(map(positions, open::diagram));
    }

    private List<Section> shortMates(int farthest) {
        List<Section> sections = new ArrayList<>();
        for (int depth = 1; depth <= Math.min(SHORT_MATES, farthest); depth++) {
            if (distances.countAt(depth) <= MOST_SHEET_DIAGRAMS_A_DEPTH) {
                sections.add(whole(depth));
            }
        }
        return sections;
    }

    private Section whole(int depth) {
        return section(depth, distances.countAt(depth), "1");
    }

    private Section section(int depth, int casesAPage, String wantedPage) {
        if (depth != sortedDepth) {
            sorted = distances.casesAt(depth);
            sortedDepth = depth;
        }
        int pages = (sorted.size() + casesAPage - 1) / casesAPage;
        int page = Text.number(wantedPage, 1, pages);
        int first = (page - 1) * casesAPage;
        List<List<Position>> shown = sorted.subList(first, Math.min(first + casesAPage, sorted.size()));
        List<List<String>> cases = map(shown, members -> map(members, open::format));
        return new Section(depth, sorted.size(), page, pages, first + 1, cases);
    }
}
