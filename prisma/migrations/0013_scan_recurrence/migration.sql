-- CreateTable
CREATE TABLE "ScanRecurrence" (
    "scanId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "result" JSONB NOT NULL,

    CONSTRAINT "ScanRecurrence_pkey" PRIMARY KEY ("scanId")
);

-- AddForeignKey
ALTER TABLE "ScanRecurrence" ADD CONSTRAINT "ScanRecurrence_scanId_fkey" FOREIGN KEY ("scanId") REFERENCES "Scan"("id") ON DELETE CASCADE ON UPDATE CASCADE;
