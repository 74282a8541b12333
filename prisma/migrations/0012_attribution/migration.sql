-- CreateTable
CREATE TABLE "BrokerGrouping" (
    "name" TEXT NOT NULL,
    "content" JSONB NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "BrokerGrouping_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Attribution" (
    "id" TEXT NOT NULL,
    "experimentId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "requestedBackend" TEXT NOT NULL,
    "plan" JSONB NOT NULL,
    "status" "Status" NOT NULL DEFAULT 'queued',
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "doneRuns" INTEGER NOT NULL DEFAULT 0,
    "tally" BYTEA,
    "result" JSONB,
    "error" TEXT,
    "version" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Attribution_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Attribution_experimentId_createdAt_idx" ON "Attribution"("experimentId", "createdAt");

-- CreateIndex
CREATE INDEX "Attribution_status_idx" ON "Attribution"("status");

-- AddForeignKey
ALTER TABLE "Attribution" ADD CONSTRAINT "Attribution_experimentId_fkey" FOREIGN KEY ("experimentId") REFERENCES "Experiment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attribution" ADD CONSTRAINT "Attribution_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
