"""Which system is better? The patent study, rating sheets, extrinsic runs and test collections."""

from priora.studies.citations import build
from priora.studies.exchange import convert
from priora.studies.grants import Grants, sample
from priora.studies.judging import sheets
from priora.studies.patent import study
from priora.studies.pooling import pool
from priora.studies.transfer import extrinsic

__all__ = ["Grants", "build", "convert", "extrinsic", "pool", "sample", "sheets", "study"]
