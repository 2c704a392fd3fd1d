package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Feed;
import dev.sinter.engine.execute.PageStream;
import dev.sinter.engine.execute.Run;
import java.util.List;

/**
 * The input of a pipeline that probes a join's table. The table lives for as long as that input is open.
 *
 * @param needsPartner whether a probing row without a partner comes to nothing, so that an empty table spares the input
 */
public record ProbeSource(JoinBuild build, Feed.Source input, boolean needsPartner) implements Feed.Source {
    @Override
    public Feed open(Run run) {
        JoinTable table = build.build(run);
        Feed feed = needsPartner && table.hasNoKeys() ? Feed.of(PageStream.of(List.of())) : input.open(run);
        return feed.onClose(table::release);
    }
}
