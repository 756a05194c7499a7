package tsume.web.build;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * A step of the TeaVM build. The CSV library words its exceptions with {@link String#formatted}, which would add about
 * 55 KB to the download for messages that no user sees. This leaves each as its bare pattern.
 */
public final class UnformattedCsvErrors implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("de.siegmar.fastcsv.")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram()) {
                method.getProgram().getBasicBlocks().forEach(UnformattedCsvErrors::dropFormatting);
            }
        }
    }

    private static void dropFormatting(BasicBlock block) {
        for (Instruction instruction : block) {
            if (instruction instanceof InvokeInstruction call
                    && call.getMethod().getClassName().equals(String.class.getName())
                    && call.getMethod().getName().equals("formatted")) {
                AssignInstruction pattern = new AssignInstruction();
                pattern.setAssignee(call.getInstance());
                pattern.setReceiver(call.getReceiver());
                call.replace(pattern);
            }
        }
    }
}
