package tsume.web.build;

import java.util.Map;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.emit.ProgramEmitter;
import tsume.puzzles.PuzzleFolder;

/** A step of the TeaVM build. A browser has no folder to list, so the ready-made puzzles and levels become constants. */
public final class EmbeddedPuzzles implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(PuzzleFolder.class.getName())) {
            Map.of("texts", PuzzleFolder.texts(), "campaign", PuzzleFolder.campaign())
                    .forEach((method, texts) -> ProgramEmitter.create(
                                    type.getMethod(new MethodDescriptor(method, String.class)), context.getHierarchy())
                            .constant(texts)
                            .returnValue());
        }
    }
}
