package tsume.web.build;

import java.util.Map;
import java.util.function.Supplier;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.emit.ProgramEmitter;
import tsume.puzzles.PuzzleFolder;
import tsume.web.shisen.CampaignIndex;

/** A step of the TeaVM build. A browser has no folder to list, so the ready-made puzzles and levels become constants. */
public final class EmbeddedPuzzles implements ClassHolderTransformer {
    private static final Map<String, Supplier<String>> TEXTS = Map.of(
            PuzzleFolder.class.getName(), PuzzleFolder::texts, CampaignIndex.class.getName(), CampaignIndex::texts);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        Supplier<String> texts = TEXTS.get(type.getName());
        if (texts != null) {
            ProgramEmitter.create(type.getMethod(new MethodDescriptor("texts", String.class)), context.getHierarchy())
                    .constant(texts.get())
                    .returnValue();
        }
    }
}
