/** The operators of a resolved plan. Each says what it computes, what it needs, and which filters may pass it. */
package dev.sinter.engine.plan;
