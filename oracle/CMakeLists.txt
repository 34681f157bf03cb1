graze_part(opinion PLAIN USES core_model)
