#!/bin/bash
# Tunes a config with one Slurm task for each GPU. Flags given to sbatch override those below.
#
#   sbatch --ntasks=8 scripts/tune.sbatch CONFIG DATABASE [autotune flags]
#   sbatch --array=0-7 scripts/tune.sbatch CONFIG DATABASE [autotune flags]
#
# DATABASE is a folder that every node can write. AUTOTUNE names the tool, by default the one built in the
# folder that the job was submitted from. A job that is requeued or submitted again resumes.
#
#SBATCH --job-name=shapetune
#SBATCH --ntasks=1
#SBATCH --gpus-per-task=1
#SBATCH --cpus-per-task=16
#SBATCH --time=1:00:00
#SBATCH --requeue
set -euo pipefail

if (($# < 2)); then
  echo "usage: sbatch [sbatch flags] tune.sbatch CONFIG DATABASE [autotune flags]" >&2
  exit 2
fi
autotune=${AUTOTUNE:-${SLURM_SUBMIT_DIR:?submit this script with sbatch}/build/bin/autotune}

"$autotune" check --config "$1" >/dev/null  # one message for a bad config, rather than one from each task

# Some versions of srun do not inherit the job's cores for each task, and compiling needs them all.
exec srun --label --cpus-per-task="${SLURM_CPUS_PER_TASK:-1}" "$autotune" --config "$1" --db "$2" "${@:3}"
