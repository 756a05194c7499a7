package tsume.acceptance;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final String ENGINE = "tsume.engine..";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("tsume");

    @Test
    void importsRunOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("engine")
                .definedBy(ENGINE)
                .layer("jvm")
                .definedBy("tsume.jvm..")
                .layer("api")
                .definedBy("tsume.api..")
                .layer("lab")
                .definedBy("tsume.lab..")
                .layer("cli")
                .definedBy("tsume.cli..")
                .layer("web")
                .definedBy("tsume.web..")
                .whereLayer("engine")
                .mayNotAccessAnyLayer()
                .whereLayer("jvm")
                .mayOnlyAccessLayers("engine")
                .whereLayer("api")
                .mayOnlyAccessLayers("jvm", "engine")
                .whereLayer("lab")
                .mayOnlyAccessLayers("jvm", "engine")
                .whereLayer("cli")
                .mayOnlyAccessLayers("lab", "jvm", "engine")
                .whereLayer("web")
                .mayOnlyAccessLayers("engine")
                .check(PRODUCT);
    }

    @Test
    void theTwistPackagesHaveNoCycle() {
        slices().matching("tsume.engine.twist.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theTwoPuzzlesDoNotKnowEachOther() {
        String shisen = "tsume.engine.shisen..";
        String[] twist = {"tsume.engine.twist..", "tsume.engine.trainer.."};
        noClasses()
                .that()
                .resideInAPackage(shisen)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(twist)
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAnyPackage(twist)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(shisen)
                .check(PRODUCT);
    }

    /** Code that serves both puzzles is counted with each. */
    @ParameterizedTest
    @ValueSource(strings = {"twist|trainer|method|diagram", "shisen"})
    void noTwoClassesOfOnePuzzleShareAName(String otherPuzzlesPackages) {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .filter(type -> !type.getPackageName().matches(".*\\.(api|" + otherPuzzlesPackages + ")\\b.*"))
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .hasSizeGreaterThan(100)
                .doesNotHaveDuplicates();
    }

    @Test
    void theEngineHasNoThreadsFilesOrClock() {
        noClasses()
                .that()
                .resideInAPackage(ENGINE)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.util.concurrent..", "java.io..", "java.nio..", "java.net..", "java.time..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, java.util.Timer.class, java.util.Date.class, java.util.Calendar.class)
                .orShould()
                .accessTargetWhere(anyOf(
                        "System.currentTimeMillis",
                        "System.nanoTime",
                        "Stream.parallel",
                        "IntStream.parallel",
                        "List.parallelStream"))
                .because("the browser runs it too, and time enters as an argument")
                .check(PRODUCT);
    }

    @Test
    void theEngineAvoidsWhatDiffersOrWeighsInTheBrowser() {
        noClasses()
                .that()
                .resideInAPackage(ENGINE)
                .should()
                .dependOnClassesThat()
                .areAssignableTo(java.util.random.RandomGenerator.class)
                .orShould()
                .accessTargetWhere(
                        anyOf("Collections.shuffle", "Math.random", "Math.round", "String.format", "String.formatted"))
                .because("a seed must deal the same board everywhere, and the download must stay small")
                .check(PRODUCT);
    }

    /** By name, so as to cover every overload. */
    private static DescribedPredicate<JavaAccess<?>> anyOf(String... methods) {
        List<String> names = List.of(methods);
        return DescribedPredicate.describe(
                "it is one of " + names,
                access -> names.contains(access.getTargetOwner().getSimpleName() + "." + access.getName()));
    }
}
