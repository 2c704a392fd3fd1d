package dev.sinter.connector.spark.plan;

import dev.sinter.SinterException;
import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.translate.Operators;
import dev.sinter.connector.spark.translate.Step;
import dev.sinter.connector.spark.translate.expression.Translation;
import dev.sinter.connector.spark.translate.expression.Untranslatable;
import dev.sinter.spi.fragment.Fragment;
import dev.sinter.spi.fragment.FragmentHost;
import dev.sinter.spi.fragment.Relation;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.execution.ProjectExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.internal.SQLConf;

/** Fuses an operator with those beneath it, as far down as each translates and passes Sinter's check. */
final class FragmentBuilder {
    private final FragmentHost host;
    private final SQLConf session;
    private final Translation translation;
    private final List<SparkPlan> operators = new ArrayList<>();
    private final List<Step.Input> inputs = new ArrayList<>();

    FragmentBuilder(FragmentHost host, SQLConf session) {
        this.host = host;
        this.session = session;
        this.translation = new Translation(session);
    }

    /** Returns the compiled fragment whose top is an operator, or notes on the operator why there is none. */
    Optional<Fragment> build(SparkPlan top, Demand demand) {
        return step(top, demand)
                .flatMap(step -> attempt(top, () -> {
                    Relation plan = fuse(top, step);
                    if (operators.stream().allMatch(FragmentBuilder::onlyPicksColumns)) {
                        throw new Untranslatable("too little work to pay for handing rows over");
                    }
                    return host.compile(plan, Translation.typesOf(parameters()), typesOf(top));
                }));
    }

    /** Returns whether Sinter can run an operator, and would never raise in it. */
    boolean isHarmless(SparkPlan operator) {
        return attempt(operator, () -> !canFail(operator, Operators.translate(operator, true, translation)))
                .orElse(false);
    }

    List<SparkPlan> operators() {
        return List.copyOf(operators);
    }

    List<Step.Input> inputs() {
        return List.copyOf(inputs);
    }

    List<Expression> parameters() {
        return translation.parameters();
    }

    private Relation fuse(SparkPlan operator, Step step) {
        operators.add(operator);
        List<Relation> beneath = new ArrayList<>();
        for (Step.Input input : step.inputs()) {
            Optional<Step> next = Optional.empty();
            if (input instanceof Step.Partitioned rows) {
                // A step may reach past a sort that it has no need of.
                SparkPlan child = operator.children().apply(beneath.size());
                if (!child.equals(rows.plan())) {
                    operators.add(child);
                }
                next = step(rows.plan(), new Demand(rows.ordered(), false));
            }
            if (next.isPresent()) {
                beneath.add(fuse(input.plan(), next.get()));
            } else {
                beneath.add(leaf(input, inputs.size()));
                inputs.add(input);
            }
        }
        return step.over().apply(beneath);
    }

    /** Translates one operator, and checks it over inputs of the right types, so that a refusal costs only that one. */
    private Optional<Step> step(SparkPlan operator, Demand demand) {
        return attempt(operator, () -> {
            Switch.requireFor(operator, session);
            Step step = Operators.translate(operator, demand.ordered(), translation);
            if (canFail(operator, step) && demand.lazy() && operator instanceof ProjectExec) {
                throw new Untranslatable("a column that can fail, which the operator above may never compute");
            }
            return step;
        });
    }

    private boolean canFail(SparkPlan operator, Step step) {
        List<Relation> leaves = IntStream.range(0, step.inputs().size())
                .mapToObj(i -> leaf(step.inputs().get(i), i))
                .toList();
        return host.check(step.over().apply(leaves), Translation.typesOf(parameters()), typesOf(operator));
    }

    /** No fault in translating may fail a job that Spark can run. */
    private <T> Optional<T> attempt(SparkPlan operator, Supplier<T> work) {
        int parameters = parameters().size();
        try {
            return Optional.of(work.get());
        } catch (Untranslatable refusal) {
            Coverage.note(operator, String.valueOf(refusal.getMessage()));
        } catch (SinterException refusal) {
            Coverage.note(operator, "[" + refusal.condition() + "] " + refusal.problem());
        } catch (RuntimeException | LinkageError fault) {
            Coverage.note(operator, "a fault in Sinter, which is worth reporting: " + fault);
        }
        translation.keepParameters(parameters);
        return Optional.empty();
    }

    private static Relation leaf(Step.Input input, int number) {
        return input instanceof Step.Scanned files
                ? new Relation.Files(number, files.format(), files.schema())
                : new Relation.Rows(number, typesOf(input.plan()));
    }

    private static List<DataType> typesOf(SparkPlan operator) {
        return Translation.typesOf(Scala.list(operator.output()));
    }

    private static boolean onlyPicksColumns(SparkPlan operator) {
        return operator instanceof ProjectExec project
                && Scala.list(project.projectList()).stream()
                        .map(column -> column instanceof Alias alias ? alias.child() : column)
                        .allMatch(value -> value instanceof Attribute || value instanceof Literal);
    }
}
