package dev.sinter.engine.write;

import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.WritableStorage;
import dev.sinter.spi.format.WriteRequest;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where a result is written.
 *
 * @param partitionColumns null for one file
 * @param ordered whether one thread is to write the rows, so that they are read back in their order
 * @param request completes the request for the format
 * @param onPartition is told of each partition that gets rows, by any thread
 */
public record WriteTarget(
        Format format,
        WritableStorage storage,
        String location,
        @Nullable List<String> partitionColumns,
        boolean ordered,
        UnaryOperator<WriteRequest> request,
        Consumer<List<@Nullable String>> onPartition) {
    /** Returns whether a query sorts rows anywhere. */
    public static boolean sorts(PlanNode query) {
        return Children.anyBeneath(
                query,
                node -> node instanceof PlanNode.Sort sort && !sort.keys().isEmpty());
    }
}
